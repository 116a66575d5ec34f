#include <gtest/gtest.h>

#include <random>

#include "answers.hpp"

namespace rowboat::styles {
namespace {

const std::vector<Solver>& solvers() {
  static const std::vector list{Solver(mc(3, 3, 2)), Solver(mc(4, 4, 3)), Solver(mc(5, 4, 2))};
  return list;
}

/// What surrounds a route in a real file. Each # becomes a digit.
constexpr std::array kStrays{"$M$ Missionaries and $C$ Cannibals",
                             "Missionaries and Cannibals",
                             "Cannibals and Missionaries, by Ana M. Costa",
                             "M = missionary, C = cannibal",
                             "Homework #, question #",
                             "CS 1#0# section #",
                             "Student ID: 11550#####",
                             "1#/0#/202#",
                             "202#-0#-1# 1#:0#:4#",
                             "Page # of #",
                             "$ python3 solve.py $M$ $C$ $B$",
                             "BFS N=$M$ B=$B$",
                             "Boat capacity: $B$",
                             "Nodes expanded: #5",
                             "Time: 0.00# s, memory: ## MB",
                             "Process finished with exit code 0",
                             "Press any key to continue . . .",
                             "==========",
                             "",
                             "This was fun, thank you!",
                             "Tiempo de ejecución: # ms",
                             "搜索结束，用时 # 秒"};

class Seeded : public testing::Test {
 protected:
  int below(std::size_t count) { return static_cast<int>(random_() % count); }

  std::string stray(const Puzzle& puzzle) {
    std::string line = kStrays[below(kStrays.size())];
    const bool prompt = line.starts_with("$ ");
    line = line.substr(0, prompt) + fill(line.substr(prompt), puzzle, 0, {}, {}, {});
    for (char& c : line) c = c == '#' ? static_cast<char>('1' + below(9)) : c;
    return line + '\n';
  }

  std::mt19937 random_{static_cast<unsigned>(13 + GTEST_FLAG_GET(random_seed))};
};

using AnswerProperties = Seeded;

TEST_F(AnswerProperties, StrayLinesNeverChangeAVerdict) {
  int failures = 0;
  for (const Style& style : kStyles) {
    for (const Solver& solver : solvers()) {
      for (const Answer& answer : answers(solver)) {
        std::vector<std::string> parts = print_parts(style, solver.puzzle(), answer.route);
        if (style.between.ends_with('\n') && answer.route.size() > 4)
          parts[2 + below(answer.route.size() - 1)].insert(0, stray(solver.puzzle()));
        std::string text = join(style, parts) + '\n';
        for (int i = below(3); i >= 0; --i) text.insert(0, stray(solver.puzzle()));
        for (int i = below(3); i >= 0; --i) text += stray(solver.puzzle());
        const Judgement judgement = check_answer(text, solver);
        if (judgement.verdict == answer.verdict && judgement.at == answer.at) continue;
        ADD_FAILURE() << solver.puzzle().key() << " should be " << name(answer.verdict) << ", not "
                      << name(judgement.verdict) << ": " << judgement.message << '\n'
                      << text;
        ASSERT_LT(++failures, 8);
      }
    }
  }
}

/// One thing that a step may say, and another that is then wrong.
constexpr std::array<std::pair<std::string_view, std::string_view>, 19> kSlips{{{"$m$", "1$m$"},
                                                                                {"$c$", "$B$$c$"},
                                                                                {"$lm$", "$rm$"},
                                                                                {"$lc$", "$rc$"},
                                                                                {"$rm$", "$lm$"},
                                                                                {"$rc$", "$lc$"},
                                                                                {"$m$", "$c$"},
                                                                                {"$c$", "$m$"},
                                                                                {"$L$", "$L$C"},
                                                                                {"$LEFT$", "$LEFT$M"},
                                                                                {"$RIGHT$", "$RIGHT$C"},
                                                                                {"$b$", "$!b$"},
                                                                                {"$at$", "$from$"},
                                                                                {"$to$", "$from$"},
                                                                                {"$AT$", "$FROM$"},
                                                                                {"$TO$", "$FROM$"},
                                                                                {"$->$", "$<-$"},
                                                                                {"$go$", "$!go$"},
                                                                                {"$hin$", "$!hin$"}}};

TEST_F(AnswerProperties, OneCorruptedCrossingNeverPasses) {
  int failures = 0;
  int corrupted = 0;
  for (const Style& style : kStyles) {
    for (const Solver& solver : solvers()) {
      const Puzzle& puzzle = solver.puzzle();
      const Route best = solver.route(start_state(puzzle));
      const std::vector<std::string> right = print_parts(style, puzzle, best);
      const auto expect_no_pass = [&](const std::vector<std::string>& parts) {
        if (parts == right || failures > 8) return;
        ++corrupted;
        const std::string text = join(style, parts);
        const Judgement judgement = check_answer(text, solver);
        failures += judgement.passes();
        EXPECT_FALSE(judgement.passes()) << puzzle.key() << " should be no pass\n" << text;
      };

      for (const auto& [field, slip] : kSlips) {
        std::string step(style.step);
        // What follows "leaving" is a remark, and is not read.
        const std::size_t at = step.substr(0, step.find("leaving")).find(field);
        if (at == std::string::npos) continue;
        step.replace(at, field.size(), slip);
        const std::vector<std::string> wrong =
            print_parts({style.start, step, style.between, style.end}, puzzle, best);
        std::vector<std::string> parts = right;
        const int crossing = 1 + below(best.size());
        parts[crossing] = wrong[crossing];
        expect_no_pass(parts);
      }

      std::vector<std::string> parts = right;
      parts.erase(parts.begin() + 1 + below(best.size()));
      expect_no_pass(parts);

      // Another load of the same size leaves someone behind.
      Route route = best;
      Load& load = route[below(route.size())];
      load = load + (load[0] > 0 ? Load{-1, 1} : Load{1, -1});
      expect_no_pass(print_parts(style, puzzle, route));
    }
  }
  EXPECT_GT(corrupted, 1000);
}

/// A frame for each state, and one between them with the load on the river. Each has a row for each kind.
std::string animation(const Puzzle& puzzle, const Route& route) {
  std::string text;
  const auto draw = [&](Party left, Load afloat) {
    const Party right = puzzle.everyone() - left - afloat;
    for (const int kind : {0, 1}) {
      const auto some = [&](const Party& party) { return std::string(party[kind], "MC"[kind]); };
      text += some(left) + " |~~" + some(afloat) + "~~| " + some(right) + '\n';
    }
    text += '\n';
  };
  State state = start_state(puzzle);
  draw(puzzle.everyone(), {});
  for (const Load& load : route) {
    const Party before = on_bank(puzzle, state, Bank::left);
    state = after(puzzle, state, load);
    const Party now = on_bank(puzzle, state, Bank::left);
    draw(state.boat == Bank::right ? now : before, load);
    draw(now, {});
  }
  return text;
}

TEST_F(AnswerProperties, AnAnimationPassesUntilOneLetterIsWrong) {
  for (const Solver& solver : solvers()) {
    const std::string right = animation(solver.puzzle(), solver.route(start_state(solver.puzzle())));
    ASSERT_EQ(check_answer(right, solver).verdict, Verdict::optimal) << right;
    for (int i = 0; i < 60; ++i) {
      std::string text = right;
      const std::size_t at = text.find_first_of("MC", below(text.find_last_of("MC")));
      const std::array slips{"", text[at] == 'M' ? "C" : "M", text[at] == 'M' ? "MM" : "CC"};
      text.replace(at, 1, slips[i % slips.size()]);
      EXPECT_FALSE(check_answer(text, solver).passes()) << text;
    }
  }
}

}  // namespace
}  // namespace rowboat::styles
