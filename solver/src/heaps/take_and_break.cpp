#include "heaps/take_and_break.h"

#include "sente/error.h"

namespace sente::internal {

TakeAndBreak::TakeAndBreak(const HeapCode& code) : digits(code.digits), unequal(code.unequal) {
  for (std::size_t take = 0; take < digits.size(); ++take) {
    const int digit = digits[take];
    if (digit < 0 || digit > 7 || (take == 0 && digit % 4 != 0)) {
      throw Error("the digits of an octal code are 0 to 7, and the first is 0 or 4");
    }
    if ((digit & 2) != 0) leaving_one.push_back(take);
    if ((digit & 4) != 0) leaving_two.push_back(take);
    if (digit != 0) most_taken = take;
  }
}

}  // namespace sente::internal
