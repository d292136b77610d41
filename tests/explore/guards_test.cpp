// What the explorer refuses.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "apps/sente_command.h"
#include "explore/access.h"
#include "explore/running_server.h"

namespace sente::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Guards : public testing::Test {
 protected:
  int status_of(const std::string& bytes) const { return Call(server.port(), bytes).status(); }
  int status_with(const std::string& headers) const {
    return status_of(server.post("calculate", {{"line", "1"}}, headers));
  }
  int status_of_body(const std::string& body, const std::string& name = "analyse") const {
    return status_of(
        server.request("POST /api/" + name, "Content-Type: application/json\r\n", body));
  }

  RunningServer server;
};

TEST_F(Guards, ThePageIsThatOfTheSourcesAndHasItsPolicy) {
  for (const auto& file : std::filesystem::directory_iterator(SENTE_SOURCE_DIR "/apps/explorer")) {
    const std::string ending = file.path().extension();
    if (ending != ".html" && ending != ".css" && ending != ".js" && ending != ".svg") continue;
    const std::string name = ending == ".html" ? "" : file.path().filename();
    Call call(server.port(), server.request("GET /" + name, "Range: bytes=0-1,9999999-\r\n"));
    EXPECT_EQ(call.body(), read_file(file.path())) << name;
    EXPECT_THAT(call.headers(), HasSubstr("Content-Security-Policy: default-src 'none';"));
    EXPECT_THAT(call.headers(), HasSubstr("nosniff"));
    EXPECT_THAT(call.headers(), Not(HasSubstr("unsafe")));
  }
  EXPECT_EQ(status_of(server.request("GET /")), 200);
}

TEST_F(Guards, ItListensOnLoopbackAlone) {
  // The kernel lists each socket's address and port in hexadecimal, and 0A for one that listens.
  std::array<char, 64> line{};
  std::snprintf(line.data(), line.size(), "0100007F:%04X 00000000:0000 0A", server.port());
  EXPECT_THAT(shell("cat /proc/net/tcp").out, HasSubstr(line.data()));
}

TEST_F(Guards, HostAndOrigin) {
  EXPECT_EQ(status_with(""), 200);
  EXPECT_EQ(status_with("Origin: http://" + server.host() + "\r\n"), 200);
  EXPECT_EQ(status_with("Host: localhost:9\r\nOrigin: http://localhost:9\r\n"), 200);
  for (const std::string host : {"other.example", "localhost.example", "192.0.2.1", ""}) {
    EXPECT_EQ(status_with("Host: " + host + "\r\nOrigin: http://" + host + "\r\n"), 403) << host;
    EXPECT_EQ(status_of(server.request("GET /api/rulesets", "Host: " + host + "\r\n")), 403);
  }
  for (const std::string origin : {"http://other.example", "null", "http://127.0.0.1:1"}) {
    EXPECT_EQ(status_with("Origin: " + origin + "\r\n"), 403) << origin;
  }
  EXPECT_EQ(status_of(server.request("POST /api/calculate", "Content-Type: text/plain\r\n",
                                     R"({"line":"1"})")),
            415);
  EXPECT_EQ(status_of(server.request("OPTIONS /api/calculate")), 405);
}

TEST(Access, ForAClassItTakesAddressesButNoForeignName) {
  const app::explore::Access access("0.0.0.0");
  EXPECT_TRUE(access.allows_host(access.public_name() + ":8765"));
  EXPECT_TRUE(access.allows_host("192.0.2.1:8765"));
  EXPECT_TRUE(access.allows_host("[2001:db8::1]:8765"));
  EXPECT_FALSE(access.allows_host("192.0.2.1.example:8765"));
  EXPECT_FALSE(access.allows_host("class.example"));
  EXPECT_TRUE(app::explore::Access("Class.example").allows_host("class.EXAMPLE:80"));
}

TEST_F(Guards, NoRequestReadsAFile) {
  const std::string file = server.folder().write("board", "4242");
  ASSERT_EQ(shell("sente eval 'nim(\"@board\")'", server.folder().path()).out, "*4242\n");
  const auto expect_refused = [&](const std::string& name, const Json& request) {
    const Json answer = server.ask(name, request);
    EXPECT_EQ(answer.value("error", Json::object()).value("kind", ""), "input") << request;
    EXPECT_THAT(answer.dump(), Not(HasSubstr("4242"))) << request;
  };
  for (const std::string& word : {"@" + file, std::string("@board"), std::string("1+@board"),
                                  std::string(" @board"), std::string("-")}) {
    const std::string call = "game(\"nim\", \"" + word + "\")";
    for (const Json& summand : {term("nim", word), term("value", word), term("value", call),
                                term("subtraction:" + word, "9")}) {
      expect_refused("analyse", sum_of({summand}));
      expect_refused("picture", sum_of({summand}));
    }
    expect_refused("calculate", {{"line", word}});
    expect_refused("calculate", {{"line", call}});
    expect_refused("calculate", {{"line", "nim(\"" + word + "\")"}});
    expect_refused("calculate", {{"earlier", {"a = " + call}}, {"line", "a"}});
    expect_refused("table", {{"ruleset", "nim"}, {"range", "1..2 " + word}});
    expect_refused("picture", {{"kind", "table"}, {"ruleset", "nim"}, {"range", word}});
  }
  for (const std::string path : {"/board", "/../board", "/%2e%2e/board", "/api/../board"}) {
    EXPECT_EQ(status_of(server.request("GET " + path)), 404) << path;
  }
}

TEST(Plugins, NoRequestLoadsOneOrRunsACompiler) {
  const RunningServer server("--no-open", R"(
      printf '#!/bin/sh\ntouch "%s/compiled"\nexit 1\n' "$PWD" >compiler; chmod +x compiler
      export SENTE_CXX=$PWD/compiler XDG_CACHE_HOME=$PWD/cache
      echo '// A game.' >game.cpp
      sente rulesets --plugin game.cpp >/dev/null 2>&1; mv compiled can-be-compiled)");
  ASSERT_TRUE(exists(server.folder().path() / "can-be-compiled"));
  for (const std::string name : {"game.cpp", "./game.cpp", "game", "--plugin=game.cpp"}) {
    Json request = sum_of({term(name, "1")});
    request["plugin"] = "game.cpp";
    EXPECT_THAT(server.ask("analyse", request)["error"]["message"], HasSubstr("unknown ruleset"));
  }
  EXPECT_FALSE(exists(server.folder().path() / "compiled"));
}

TEST_F(Guards, LargeRequests) {
  EXPECT_EQ(status_of_body(std::string(300 << 10, ' ') + R"({"sum":[]})"), 413);
  EXPECT_EQ(status_of_body(std::string(200 << 10, ' ') + R"({"sum":[]})"), 200);
  EXPECT_EQ(status_with("Transfer-Encoding: chunked\r\n"), 411);
  EXPECT_EQ(status_with("Content-Encoding: gzip\r\n"), 415);
  std::string headers;
  while (headers.size() < 400 << 10) headers += "Padding: " + std::string(100, 'x') + "\r\n";
  EXPECT_EQ(status_with(headers), 400);
  EXPECT_EQ(status_of_body("{\"a\":" + std::string(100'000, '[') + std::string(100'000, ']') +
                           ",\"b\":0,\"sum\":[]}"),
            400);

  const auto message = [&](const std::string& name, const Json& request) -> std::string {
    return server.ask(name, request).at("error")["message"];
  };
  EXPECT_THAT(message("analyse", sum_of(std::vector(65, term("nim", "1")))), HasSubstr("64"));
  EXPECT_THAT(message("table", {{"ruleset", "nim"}, {"range", "1..9999999999"}}),
              HasSubstr("2500"));
  std::vector<Json> games;
  for (int take = 1; take <= 20; ++take) {
    games.push_back(term("subtraction:" + std::to_string(take), "1"));
    EXPECT_TRUE(server.ask("analyse", sum_of({games.back()})).contains("done"));
  }
  EXPECT_THAT(message("analyse", sum_of(games)), HasSubstr("rulesets with parameters"));
}

TEST_F(Guards, MalformedRequests) {
  for (const char* body :
       {"[]", "{", "{}", "\xff", R"({"sum":3})", R"({"sum":[3]})", R"({"sum":[],"misere":"no"})",
        R"({"sum":[{"ruleset":"nim","position":3}]})",
        R"({"sum":[{"ruleset":"col","sketch":{"sites":[{}],"edges":[{"from":0,"to":1}]}}]})",
        R"({"sum":[{"ruleset":"cram","sketch":{"sites":[{"x":"a"}]}}]})"}) {
    EXPECT_EQ(status_of_body(body), 400) << body;
  }
  EXPECT_EQ(status_of_body(R"({"ruleset":"nim","range":"1","columns":["moves"]})", "table"), 400);
  EXPECT_EQ(status_of("nonsense\r\n\r\n"), 400);
  const Json far = {{"ruleset", "cram"}, {"sketch", {{"sites", {{{"x", 1e300}, {"y", -1}}}}}}};
  EXPECT_TRUE(server.ask("analyse", sum_of({far})).contains("error"));
  EXPECT_EQ(server.stop().status, 0);
}

}  // namespace
}  // namespace sente::test
