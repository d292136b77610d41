// --store, and clusters.
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "apps/scratch_test.h"
#include "sente/random.h"

namespace sente::test {
namespace {

using testing::HasSubstr;

const std::string kTable =
    "sente table domineering 1..5x1..6 2x7..14 3x7..9 --columns position,outcome,value,moves "
    "--format csv";

class Store : public ScratchTest {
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

TEST_F(Store, SurvivesKillsAtAnyMoment) {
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

TEST_F(Store, SurvivesAFullDisk) {
  const std::string table = "sente table nim 1..4000 --format csv --store s.db";
  answer("sente table nim 1..50 --store s.db");
  expect_failure("ulimit -f 64; " + table, "cannot write to the store");
  EXPECT_EQ(sql("PRAGMA integrity_check"), "ok\n");
  EXPECT_EQ(answer(table), answer("sente table nim 1..4000 --format csv"));
}

TEST_F(Store, AnswersAgainWithoutWork) {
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

TEST_F(Store, KeepsTheCostlyPartOfAnUnfinishedPosition) {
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

// A copy of the program with another build id stands for a later build.
TEST_F(Store, ALaterBuildGoesOnFromPortableFactsAndNamesBothBuilds) {
  answer(
      "objcopy --dump-section .note.gnu.build-id=id \"$(type -p sente)\" later && "
      "printf later | dd of=id bs=1 seek=16 conv=notrunc status=none && "
      "objcopy --update-section .note.gnu.build-id=id later");
  for (const std::string question : {"solve cram 5x7", "outcome cram 5x7 --misere"}) {
    const std::string command = question + " --threads 1";
    const std::string facts = "SELECT count(*) FROM checkpoints WHERE build = 'any'";
    answer("rm -f s.db; sente solve nim 1 --store s.db");
    for (double seconds = 0.05; sql(facts) == "0\n"; seconds *= 2) {
      ASSERT_EQ(
          run("sente " + command + " --store s.db --time-limit " + std::to_string(seconds)).status,
          3);
    }
    EXPECT_NE(nodes("./later " + command + " --store s.db"), nodes("./later " + command));
    EXPECT_THAT(sql("SELECT solver_version FROM answers WHERE ruleset != 'nim'"),
                testing::ContainsRegex(".+[+].+ .+[+].+"));
    EXPECT_EQ(answer("./later " + command + " --store s.db | head -1"),
              answer("sente " + command + " | head -1"));
  }
}

TEST_F(Store, ResumesASequence) {
  const std::string sequence = "sente sequence grundy --print --to ";
  answer(sequence + "5000 --store s.db");
  EXPECT_EQ(answer(sequence + "9000 --store s.db"), answer(sequence + "9000"));
  EXPECT_EQ(answer(sequence + "20 --store s.db"), answer(sequence + "20"));
  EXPECT_EQ(sql("SELECT count(*) FROM nimbers; SELECT nimber FROM nimbers WHERE heap = 13"),
            "9001\n3\n");
}

TEST_F(Store, NeverGivesAnEditedPluginStaleAnswers) {
  const std::string table = "sente table --plugin mine.cpp mine 2 --columns value --store s.db";
  EXPECT_EQ(answer("sente new mine --kit heaps >/dev/null; " + table), "value\n^\n");
  EXPECT_EQ(answer("sed -i 's/kLeft && heap >= 2/kLeft \\&\\& heap >= 3/' mine.cpp; " + table),
            "value\n0\n");
}

TEST_F(Store, RefusesAForeignNewerOrDamagedFileUntouched) {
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

TEST_F(Store, IsSharedByTwoProcesses) {
  answer(kTable + " --store s.db >a & " + kTable + " --store s.db >b && wait $! && cmp a b");
  EXPECT_EQ(answer("cat a"), answer(kTable));
}

// The first released schema. Every later version must read it.
TEST_F(Store, ReadsVersionOne) {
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

TEST_F(Store, MigratesVersionOneWhole) {
  answer("sqlite3 s.db <'" SENTE_SOURCE_DIR "/tests/data/store_v1.sql'");
  const std::string contents =
      "SELECT * FROM rules; SELECT rules, position, outcome, value, moves, left_first, "
      "right_first, nodes, seconds FROM results; SELECT ruleset, heap, nimber FROM nimbers";
  const std::string before = sql(contents);
  answer("sente solve domineering 4x5 --store s.db");
  EXPECT_EQ(sql(contents), before);
  EXPECT_EQ(sql("PRAGMA user_version; SELECT DISTINCT solver_version, route FROM answers; "
                "SELECT DISTINCT solver_version FROM nimbers"),
            "2\n0.1.0|\n0.1.0\n");
  // A row that a later run adds to names both versions.
  answer("sente outcome domineering 6x6 --store s.db");
  EXPECT_THAT(sql("SELECT solver_version FROM answers WHERE position = '6x6'"),
              testing::MatchesRegex("0\\.1\\.0 [0-9.]+\\+[0-9a-f]{8}\n"));
  answer("sente solve nim 1 --store new.db");
  EXPECT_EQ(answer("sqlite3 s.db 'SELECT name FROM pragma_table_info(\"results\")'"),
            answer("sqlite3 new.db 'SELECT name FROM pragma_table_info(\"results\")'"));
}

TEST_F(Store, DoesNotMigrateAnEditedRowAndNamesIt) {
  answer("sqlite3 s.db <'" SENTE_SOURCE_DIR "/tests/data/store_v1.sql'");
  sql("UPDATE results SET value = '7' WHERE position = '4x5'");
  answer("cp s.db before");
  const std::string row = "rules = 1 AND position = '4x5'";
  expect_failure("sente solve nim 1 --store s.db", "the row of 'results' where " + row);
  answer("cmp s.db before");
  sql("DELETE FROM results WHERE " + row);
  EXPECT_THAT(answer("sente solve domineering 4x5 --store s.db"), HasSubstr("value    1\n"));
}

TEST_F(Store, ReadsAVersionOneThatItCannotWrite) {
  // Root may write to anything, and another user may be unable to reach the build folder.
  const std::string user = geteuid() == 0 ? "setpriv --reuid=65534 " : "";
  if (run(user + "true").status != 0) GTEST_SKIP() << "root cannot become another user here";
  answer("sqlite3 s.db <'" SENTE_SOURCE_DIR
         "/tests/data/store_v1.sql'; chmod 444 s.db; chmod 755 .");
  const auto solve = [&](const std::string& board) {
    return user + "/dev/fd/3 solve domineering " + board + " --store s.db 3<\"$(type -p sente)\"";
  };
  EXPECT_THAT(answer(solve("4x5") + " --json"), HasSubstr("\"nodes\":0,"));
  expect_failure(solve("2x2"), "it is read-only");
  EXPECT_EQ(sql("PRAGMA user_version"), "1\n");
}

TEST_F(Store, KeepsHowEachAnswerWasFoundAndChecked) {
  answer("sente solve domineering 2x3 --store s.db --method exhaustive");
  answer("sente outcome domineering 2x4 --first left --verify --store s.db");
  answer("sente table domineering 2x2..3 --verify --store s.db");
  answer("sente table domineering 2x5 --store s.db");
  EXPECT_EQ(sql("SELECT position, route, method FROM answers"),
            "2x2|value:naive|lazy\n2x3|value:naive|exhaustive\n2x4|left_first:naive|lazy\n"
            "2x5||lazy\n");
  sql("UPDATE results SET route = 'value:naive' WHERE position = '2x5'");
  expect_failure("sente solve nim 1 --store s.db", "position = '2x5'");
}

TEST_F(Store, CallsAFileDamagedOnlyIfItIs) {
  answer("sente solve nim 1 --store s.db");
  sql("CREATE TRIGGER t BEFORE INSERT ON results BEGIN SELECT unknown_function(); END");
  const Finished finished = run("sente solve nim 2 --store s.db");
  EXPECT_THAT(finished.out, HasSubstr("value    *2"));
  EXPECT_THAT(finished.err, HasSubstr("no such function: unknown_function (from SQLite 3."));
  EXPECT_THAT(finished.err, testing::Not(HasSubstr("damaged")));
  sql("DROP TABLE sequences");
  expect_failure("sente solve nim 1 --store s.db", "damaged");
}

using Launchers = ScratchTest;

TEST_F(Launchers, NoCommandRunsOnceForEachRank) {
  for (const std::string launcher :
       {"PMI_SIZE=2 PMI_RANK=1 ", "SLURM_PROCID=1 SLURM_NTASKS=2 ",
        "SLURM_PROCID=0 SLURM_STEP_ID=0 SLURM_STEP_NUM_TASKS=2 ", "OMPI_COMM_WORLD_SIZE=2 "}) {
    for (const std::string command :
         {"table nim 1 --output t.csv", "census cram 2x2", "outcome nim 1", "solve nim 1 --store s",
          "sequence kayles --to 9", "eval 1", "draw tree 1 --output t.svg", "new mine", "bench",
          "compile mine.cpp", "check nim", "play nim 1"}) {
      const bool shares = command.starts_with("table") || command.starts_with("census") ||
                          command.starts_with("outcome") || command.starts_with("solve");
      if (shares && launcher.starts_with("OMPI")) continue;
      expect_failure((launcher + "sente ").append(command), "started several processes", 2);
    }
  }
  EXPECT_EQ(answer("ls"), "");
}

TEST_F(Launchers, AProcessByItselfIsNotRefused) {
  for (const std::string alone :
       {"SLURM_PROCID=0 SLURM_NTASKS=8",  // A batch script.
        "SLURM_PROCID=0 SLURM_NTASKS=8 SLURM_STEP_ID=0 SLURM_STEP_NUM_TASKS=1", "PMI_SIZE=1",
        "OMPI_COMM_WORLD_SIZE=1 SLURM_STEP_NUM_TASKS=4", "SENTE_ALONE=1 SLURM_PROCID=3",
        "SENTE_ALONE=1 OMPI_COMM_WORLD_SIZE=2"}) {
    EXPECT_EQ(answer(alone + " sente table nim 2 --columns value"), "value\n*2\n");
  }
}

TEST(Library, TheGuideShowsTheExampleThatIsRun) {
  EXPECT_THAT(read_file(SENTE_SOURCE_DIR "/docs/library.md"),
              HasSubstr(read_file(SENTE_SOURCE_DIR "/examples/query.cpp")));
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

// Each is long enough for the ranks to pass on what they find.
TEST_F(Cluster, SharesValuesNimbersAndMiserePlay) {
  for (const std::string command :
       {"sente solve domineering 6x6", "sente solve cram 5x7",
        "sente solve clobber checkered:3x4 + nim 2", "sente solve kayles 30 --misere"}) {
    // Unlike head, sed reads to the end, so mpirun never writes to a closed pipe.
    EXPECT_EQ(answer(on_ranks(3, command) + " --store s.db | sed -n 1,2p"),
              answer(command + " | head -2"));
  }
  const std::string misere = "sente outcome domineering 5x6 --misere";
  EXPECT_EQ(answer(on_ranks(3, misere) + " | sed -n 1p"), answer(misere + " | head -1"));
}

TEST_F(Cluster, ServesAProgramThatUsesTheLibrary) {
  const std::string expected = answer("query_example; rm results.db");
  EXPECT_EQ(answer(on_ranks(3, "query_example")), expected);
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

// The script of the guide, with a Slurm that only notes what it is asked.
TEST_F(Cluster, TheSlurmScriptQueuesItselfAgainOnlyAtTheTimeLimit) {
  const auto with = [&](const std::string& range, const std::string& seconds) {
    return run("sed -n '/^#SBATCH/,/^exit/p' '" SENTE_SOURCE_DIR
               "/docs/store.md' | sed 's/1..7x1..8/" +
               range + "/; s/171000/" + seconds + "/; s/200G/200M/; s/^mpirun --bind-to none/" +
               on_ranks(2, "") + "/' >job; scontrol() { echo \"$*\"; }; SLURM_JOB_ID=7; . ./job");
  };
  const Finished stopped = with("11x11", "0.2");
  EXPECT_EQ(stopped.status, 3) << stopped.err;
  EXPECT_EQ(stopped.out, "requeue 7\n");
  const Finished done = with("2x2", "600");
  EXPECT_EQ(done.status, 0) << done.err;
  EXPECT_EQ(done.out, "");
}

TEST_F(Cluster, ReportsABadCommandOnce) {
  const Finished finished = run(on_ranks(3, "sente table dominering 2x2"));
  EXPECT_NE(finished.status, 0);
  EXPECT_THAT(finished.err, HasSubstr("unknown ruleset"));
  EXPECT_EQ(finished.err.find("unknown ruleset"), finished.err.rfind("unknown ruleset"));
}

}  // namespace
}  // namespace sente::test
