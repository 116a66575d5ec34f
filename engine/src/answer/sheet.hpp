#pragma once

#include <optional>
#include <span>

#include "tokens.hpp"

namespace rowboat::answer {

/// So many sound steps seldom happen by chance.
inline constexpr int kTelling = 3;

/// Where a record says that the boat goes. Later ones are firmer evidence.
enum class Toward : std::uint8_t { unsaid, arrow_right, arrow_left, back, left, right, both };

/// What parts a term from the one before, from the tightest to the loosest.
enum class Gap : std::uint8_t { none, join, blank, comma, wide, words, wall, bracket };

/// A line, or a part of one with its own verb. It has the class `mention` if it names a kind in full.
struct Clause : Classes {
  int line = 0;
  std::uint16_t label = 0;  ///< Of the words before its first term. It is the same for all that have a verb.
  std::uint8_t tokens = 0;
  std::uint8_t unknown = 0;  ///< Its words that are not in the vocabulary.

  bool has_terms() const { return any(Is::number, Is::kind); }
  bool is_heading() const { return any(Is::solution, Is::path); }
  bool is_trace() const { return any(Is::trace) && !is_heading(); }
  bool is_hedged() const { return any(Is::hedge, Is::stay, Is::negation); }
};

/// What the words and signs that are nearest to a term say.
struct Marks {
  std::uint16_t texture = 0;  ///< A hash of them. Where it alternates, in whatever language, it is the boat.
  Toward toward = Toward::unsaid;
  std::int8_t river = 0;  ///< The walls before it, less those after it.

  void add(const Marks& more) {
    texture += more.texture;
    toward = std::max(toward, more.toward);
    river += more.river;
  }
};

/// What a term and the record that it begins have in common.
struct Setting {
  int clause = 0;
  Marks marks;
  std::optional<Bank> side;  ///< That labels it.
  bool listed = false;       ///< A comma or an arrow leads to it.
  bool worded = false;       ///< Unknown words do.
  bool bracketed = false;
  std::uint8_t form = 0;  ///< As its token has it.

  bool has(unsigned bits) const { return (form & bits) != 0; }
};

// In the place of a kind.
inline constexpr std::int8_t kBare = -1;
inline constexpr std::int8_t kOnlyMarks = -2;  ///< For a line such as "Boat: left".

/// A bare number, or some travellers of one kind.
struct Term : Setting {
  std::int16_t value = 0;
  std::int8_t kind = kBare;
  Gap gap = Gap::none;
};

/// A tuple of numbers, or a party with a number for each kind, wherever it is in a line or a list.
struct Record : Setting {
  int first = 0;            ///< In `Sheet::values`.
  int shape = 0;            ///< Its lowest byte is `width`, so the records of a run have the same columns.
  std::uint16_t label = 0;  ///< Of its clause, and of how it is written.
  std::uint8_t width = 0;
  std::uint8_t lines = 1;

  /// Among the records of its shape on its line, and how many they are. In a list both are 0.
  std::uint8_t place = 0;
  std::uint8_t company = 0;

  bool named = false;
  bool labelled = false;  ///< Words stand between its numbers.
};

/// The kinds in the order of some columns.
using Ordering = std::array<std::int8_t, kMaxKinds>;

/// An answer, cut into records.
struct Sheet {
  const Puzzle& puzzle;
  const Dialect& dialect;
  const int kinds = puzzle.kind_count();
  const Party& everyone = puzzle.everyone();
  std::vector<Clause> clauses;
  std::vector<Record> records;
  std::vector<std::int16_t> values;
  std::map<int, Ordering> headers;  ///< By their lines. They name every kind and count none.
  int rower = -1;  ///< The kind of the only traveller who rows, if any, whom answers tend to leave out.
  Party named;     ///< One of each kind that has a term.
  int code_lines = 0;
  int traced = 0;       ///< Records that are called a trace, and are wide enough to be states.
  bool denies = false;  ///< That there is a solution.
  bool affirms = false;

  const Clause& clause(const Setting& record) const { return clauses[record.clause]; }
  int line(const Setting& record) const { return clause(record).line; }
  auto numbers(const Record& record) const { return std::span(values).subspan(record.first, record.width); }

  /// The clause just above the record's, if it has no terms but the names of columns. Otherwise an empty one.
  Clause heading(const Record& record) const {
    const Clause above = record.clause > 0 ? clauses[record.clause - 1] : Clause{};
    return !above.has_terms() || (above.is_heading() && headers.contains(above.line)) ? above : Clause{};
  }
};

Sheet read_sheet(std::string_view text, const Puzzle& puzzle, const Dialect& dialect);

/// Gathers the terms of all its clauses into the sheet's records.
void gather_records(std::span<const Term> terms, Sheet& sheet);

}  // namespace rowboat::answer
