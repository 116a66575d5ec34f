#pragma once

#include <deque>

#include "rowboat/answer/check.hpp"
#include "sheet.hpp"

namespace rowboat::answer {

/// Columns that are no route may even win by chance in so few crossings.
inline constexpr int kByChance = 5;

/// A reading shows how well it fits, and a trace that it is one, within so many rows.
inline constexpr int kSample = 32;

enum class Role { left_bank, load, right_bank, boat_bank };

enum class Ordered {
  by_name,
  as_usual,  ///< As the headings, the option or the puzzle has the kinds.
  freely,    ///< In another order, which labels that the reader does not know may mean.
  otherwise,
};

/// One meaning that some columns of a run may have.
struct Reading {
  Ordering order{};
  int column = 0;  ///< The first of its own, and how far apart they are.
  int stride = 1;
  Ordered ordered = Ordered::by_name;
  bool without_rower = false;  ///< The sole rower is left out, and is with the boat.
  Role role = Role::left_bank;

  bool of_states() const { return role != Role::load; }
  Party party_in(const Sheet& sheet, const Record& record) const;
};

/// How a row is set apart from the one before. A route may begin at any, and may go on past a `soft` one.
enum class Break : std::uint8_t { none, soft, hard };

/// How a run was made from the records as they come.
enum class Made { directly, by_striding, by_sorting, backward };

/// Records of one shape, as the rows of a table. Runs overlap, since each is only one way to sort the sheet.
struct Run {
  std::vector<int> records;
  Made made = Made::directly;
  std::vector<Break> breaks;  ///< One for each row.
  std::vector<Reading> readings;

  int rows() const { return records.size(); }
  int next_break(int row, int end) const {
    while (++row < end && breaks[row] == Break::none) continue;
    return row;
  }
};

/// The sheet, with what the stages from here on share.
struct Context : Sheet {
  const Solver& solver;
  const CheckOptions& options;
  std::string_view text;
  const Party start = on_bank(puzzle, start_state(puzzle), Bank::left);

  /// Rows that may still be replayed. It keeps the time linear, whatever the text.
  long budget = 400'000 + 4 * std::ssize(values);
  std::deque<Run> runs;

  const Record& record(const Run& run, int row) const { return records[run.records[row]]; }

  /// Whether some boat could carry it, wherever its travellers are. A `sign` of -1 negates its counts.
  bool could_cross(const Load& load, int sign = 1) const;
};

/// The ways to find a party in its first `width` numbers, the likeliest first. They have no role yet.
std::vector<Reading> parties_of(const Context& context, const Record& record, int width);

/// Those of the run, with each role that they may have.
std::vector<Reading> readings_of(const Context& context, const Run& run);

/// A crossing as it is written, right or wrong.
struct Step {
  int row;
  int line;
  Load load;
  Party left;  ///< Who is on the left bank after it.
};

using Steps = std::span<const Step>;

/// Some rows of a run, replayed under one reading. It may be a route, a trace or noise.
struct Attempt : Reading {
  Context* context;
  const Run* run;
  int from;
  int to;  ///< A replay reads no further than a win.

  /// `valid` for any win, and otherwise `incomplete`, `illegal` or `lost`.
  Verdict verdict = Verdict::incomplete;
  int steps = 0;
  int played = 0;   ///< The crossings that could be made.
  int strange = 0;  ///< Those that no boat could make, even by themselves.
  int echoes = 0;   ///< Those that undo the one before, as headings that are printed again and again seem to.
  bool has_start = false;
  bool arrives = false;  ///< Rules apart, it takes several crossings to end at the goal.
  bool onward = true;    ///< Nobody moves against the boat, as someone does where a search turns back.
  bool shaky = false;    ///< Its fault is in a state shown twice, a picture of everyone or half a record.
  bool goes_on = false;  ///< It wins, and more rows follow at once.

  /// With `to_fault` it stops at the first. It adds each crossing to `out`, if that is given.
  void replay(bool to_fault, std::vector<Step>* out = nullptr);
  std::vector<Step> crossings() const {
    std::vector<Step> all;
    Attempt(*this).replay(false, &all);
    return all;
  }

  bool wins() const { return verdict == Verdict::valid; }
  bool loses() const { return verdict == Verdict::lost; }
  bool is_sure_win() const { return wins() && (has_start || steps > kByChance); }
  int safe() const { return played - loses(); }
  int sound() const { return steps - strange; }
  const Record& record(int row) const { return context->record(*run, row); }
  const Record& last() const { return record(to - 1); }
  const Record& first() const { return record(from); }
  const Clause& clause(int row) const { return context->clause(record(row)); }
  Party party(int row) const { return party_in(*context, record(row)); }
  int first_record() const { return std::min(run->records[from], run->records[to - 1]); }
  int last_record() const { return std::max(run->records[from], run->records[to - 1]); }
  int extent() const { return last_record() - first_record(); }
  bool is_evenly_spaced() const { return extent() % std::max(to - from - 1, 1) == 0; }
  bool is_lone() const { return first().width < context->kinds; }  ///< Each number is a record.
  bool is_direct() const { return run->made == Made::directly; }
  bool follows(const Attempt& other) const { return first_record() > other.last_record(); }
  bool overlaps(const Attempt& other) const { return !follows(other) && !other.follows(*this); }

  /// What speaks for the reading: first that it leads soundly away from the start, and then one for each
  /// thing that the rules allow, less one for each oddity.
  std::pair<bool, int> evidence() const;

  /// Whether the answer names only one of two kinds, so that it may have a word of its own for the other.
  bool lacks_a_name() const { return first().named && context->kinds == 2 && context->named.size() < 2; }

  /// Whether the row only names everyone, nobody, the start or the goal, as a title or a summary does.
  bool mentions(int row) const;

  /// Whether it is read other than as a route from the left bank that counts the bank it names.
  bool is_turned() const;

  /// Whether its heading calls it a route, or a search trace.
  bool is_headed() const { return clause(from).is_heading() || context->heading(first()).is_heading(); }
  bool is_called_trace() const { return !is_headed() && context->heading(first()).is_trace(); }

  /// Whether it shows a search at work, and so is no route.
  bool shows_search() const;

  /// Whether it fails on its way from the start to the goal, and shows both.
  bool is_whole() const;

  /// Whether its reading explains its records, but for the one that may be at fault. Only then can it fail.
  bool is_explained() const;

  /// Whether the records of its shape that it leaves out are too few or too regular to be part of the route.
  bool stands_alone() const;

  /// Of two wins, the verdict is on the one for which this is less.
  auto oddness() const {
    return std::array{is_called_trace(), steps < kTelling && (!has_start || goes_on),
                      ordered == Ordered::otherwise, is_turned()};
  }
  bool is_plain_win() const { return is_sure_win() && ranges::count(oddness(), true) == 0; }
};

/// The wins, and then the rest from the best explained down. No two share a record.
std::vector<Attempt> find_attempts(Context& context);

}  // namespace rowboat::answer
