// --store, and clusters.
#include <nlohmann/json.hpp>

#include "apps/scratch_test.h"
#include "sente/random.h"

namespace sente::test {
namespace {

using testing::HasSubstr;

const std::string kTable =
    "sente table domineering 1..5x1..6 2x7..14 3x7..9 --columns position,outcome,value,moves "
    "--format csv";

class Arithmetic : public ScratchTest {
 protected:
  void SetUp() override {
    if (lacks("sqlite3")) GTEST_SKIP() << "needs sqlite3";
  }
  std::string sql(const std::string& query) const {
    return answer("sqlite3 s.db \"" + query + "\"");
  }
  std::uint64_t nodes(const std::string& command) const {
    return nlohmann::json::parse(answer(command + " --json")).at("stats").at("nodes");
  }
};

TEST_F(Arithmetic, SurvivesKillsAtAnyMoment) {
  const std::string expected = answer(kTable);
  Random random(1);
  int kills = 0;
  for (int round = 0; round < 10; ++round) {
    answer("rm -f s.db*");
    for (int kill = 0; kill < 6; ++kill) {
      const std::string delay = std::to_string(random.between(2, 12 << (round % 4)) / 1000.0);
      kills += run("timeout -s KILL " + delay + " " + kTable + " --store s.db").status != 0 ? 1 : 0;
    }
    ASSERT_EQ(answer(kTable + " --store s.db"), expected);
    ASSERT_EQ(sql("PRAGMA integrity_check; SELECT count(*) FROM answers"), "ok\n41\n");
  }
  EXPECT_GT(kills, 10);
}

TEST_F(Arithmetic, SurvivesAFullDisk) {
  const std::string table = "sente table nim 1..4000 --format csv --store s.db";
  answer("sente table nim 1..50 --store s.db");
  expect_failure("ulimit -f 64; " + table, "cannot write to the store");
  EXPECT_EQ(sql("PRAGMA integrity_check"), "ok\n");
  EXPECT_EQ(answer(table), answer("sente table nim 1..4000 --format csv"));
}

TEST_F(Arithmetic, AnswersAgainWithoutWork) {
  for (const std::string question :
       {"solve domineering 6x6 + nim 2", "outcome domineering 6x6", "outcome kayles 20 --misere",
        "outcome digraph 'a>a:L,a>b:R,b>b'", "outcome kayles 20"}) {
    const std::string expected = answer("sente " + question + " --threads 1 --store s.db");
    EXPECT_EQ(answer("sente " + question + " --store s.db"), expected);
    EXPECT_EQ(nodes("sente " + question + " --store s.db"), 0);
  }
  // The value of 6x6 takes 48,390 characters in full.
  EXPECT_LT(std::stoi(sql("SELECT max(length(value)) FROM answers")), 20000);
  EXPECT_EQ(sql("SELECT convention FROM answers WHERE ruleset = 'kayles' ORDER BY 1"),
            "misere\nnormal\n");
}

TEST_F(Arithmetic, KeepsTheCostlyPartOfAnUnfinishedPosition) {
  const std::string question = "sente solve domineering 5x6 --method exhaustive --threads 1";
  // However slow the machine, some run gets far enough to save, and not to the end.
  for (double seconds = 0.2; sql("SELECT count(*) FROM sqlite_master") == "0\n" ||
                             sql("SELECT count(*) FROM checkpoints") == "0\n";
       seconds *= 2) {
    ASSERT_EQ(run(question + " --store s.db --time-limit " + std::to_string(seconds)).status, 3);
  }
  EXPECT_LT(nodes(question + " --store s.db"), nodes(question));
  EXPECT_EQ(sql("SELECT value FROM answers; SELECT count(*) FROM checkpoints"), "-3/2\n0\n");
}

TEST_F(Arithmetic, ResumesASequence) {
  const std::string sequence = "sente sequence grundy --print --to ";
  answer(sequence + "5000 --store s.db");
  EXPECT_EQ(answer(sequence + "9000 --store s.db"), answer(sequence + "9000"));
  EXPECT_EQ(answer(sequence + "20 --store s.db"), answer(sequence + "20"));
  EXPECT_EQ(sql("SELECT count(*) FROM nimbers; SELECT nimber FROM nimbers WHERE heap = 13"),
            "9001\n3\n");
}

TEST_F(Arithmetic, NeverGivesAnEditedPluginStaleAnswers) {
  const std::string table = "sente table --plugin mine.cpp mine 2 --columns value --store s.db";
  EXPECT_EQ(answer("sente new mine --kit heaps >/dev/null; " + table), "value\n^\n");
  EXPECT_EQ(answer("sed -i 's/kLeft && heap >= 2/kLeft \\&\\& heap >= 3/' mine.cpp; " + table),
            "value\n0\n");
}

TEST_F(Arithmetic, RefusesAForeignNewerOrDamagedFileUntouched) {
  answer(kTable + " --store good.db");
  for (const auto& [damage, message] : std::vector<std::pair<std::string, std::string>>{
           {"echo notes >s.db", "not a sente store"},
           {"rm s.db; sqlite3 s.db 'CREATE TABLE t (x)'", "not a sente store"},
           {"sqlite3 s.db 'PRAGMA user_version = 99'", "newer sente"},
           {"truncate -s 9000 s.db", "damaged"},
           {"sqlite3 s.db \"UPDATE results SET value = '7' WHERE position = '2x2'\"", "damaged"}}) {
    answer("cp good.db s.db; " + damage + "; cp s.db before");
    expect_failure("sente solve domineering 2x2 --store s.db", message);
    answer("cmp s.db before");
  }
}

TEST_F(Arithmetic, IsSharedByTwoProcesses) {
  answer(kTable + " --store s.db >a & " + kTable + " --store s.db >b && wait $! && cmp a b");
  EXPECT_EQ(answer("cat a"), answer(kTable));
}

// The first released schema. Every later version must read it.
TEST_F(Arithmetic, ReadsVersionOne) {
  answer("sqlite3 s.db <'" SENTE_SOURCE_DIR "/tests/data/store_v1.sql'");
  for (const std::string question :
       {"solve domineering 4x5", "outcome domineering 6x6 --first left",
        "outcome kayles 9 --misere"}) {
    EXPECT_EQ(nodes("sente " + question + " --store s.db"), 0);
  }
  EXPECT_EQ(answer("sente solve domineering 4x5 --store s.db"),
            answer("sente solve domineering 4x5"));
  EXPECT_EQ(answer("sente sequence grundy --to 40 --print --store s.db"),
            answer("sente sequence grundy --to 40 --print"));
}

class Cluster : public ScratchTest {
 protected:
  void SetUp() override {
    if (lacks("mpirun") || !SENTE_HAS_MPI) GTEST_SKIP() << "needs Open MPI";
  }
  static std::string on_ranks(int ranks, const std::string& command) {
    return "env OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 mpirun --oversubscribe "
           "--bind-to none --mca btl self,vader -n " +
           std::to_string(ranks) + " " + command;
  }
};

TEST_F(Cluster, GivesTheOutputOfOneProcess) {
  for (const std::string& command :
       {kTable, std::string("sente table domineering 4x6"),
        std::string("sente census domineering 4x4 --limit all"),
        std::string("sente table kayles 1..20 --misere --columns position,outcome,genus")}) {
    EXPECT_EQ(answer(on_ranks(3, command)), answer(command));
  }
}

TEST_F(Cluster, DividesOneOutcome) {
  const std::string found = answer(on_ranks(3, "sente outcome domineering 7x9"));
  EXPECT_THAT(found, HasSubstr("outcome  R"));
  EXPECT_THAT(answer(on_ranks(2, "sente outcome domineering 4x5 + nim 1 --verify")),
              HasSubstr("verified"));
}

TEST_F(Cluster, ResumesAfterAKill) {
  const std::string table = kTable + " 6x6 6x7 --store s.db --notation shared";
  // It is killed once it has written some rows.
  run(on_ranks(2, "sh -c 'echo $$ >>pids; exec " + table + "'") +
      " >first & until grep -q 2x3 first || ! kill -0 $!; do sleep 0.01; done; kill -9 $(cat "
      "pids); wait");
  EXPECT_THAT(answer("cat first"), HasSubstr("2x3"));
  EXPECT_EQ(answer(on_ranks(2, table)), answer("rm s.db; " + table));
}

TEST_F(Cluster, ReportsABadCommandOnce) {
  const Finished finished = run(on_ranks(3, "sente table dominering 2x2"));
  EXPECT_NE(finished.status, 0);
  EXPECT_THAT(finished.err, HasSubstr("unknown ruleset"));
  EXPECT_EQ(finished.err.find("unknown ruleset"), finished.err.rfind("unknown ruleset"));
}

}  // namespace
}  // namespace sente::test
