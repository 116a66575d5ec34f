#pragma once

#include "sheet.hpp"

// The little grammar that the reader has. It works on the tokens of one line.

namespace rowboat::answer {

/// A view of tokens, with a full stop beyond each end.
struct Line {
  static constexpr Token kEdge{.is = Is::stop, .blanks = 1};
  std::span<Token> tokens;

  int size() const { return tokens.size(); }
  const Token& operator[](int i) const { return i >= 0 && i < size() ? tokens[i] : kEdge; }

  Classes classes() const {
    Classes classes;
    for (const Token& token : tokens) classes.add(token.is);
    return classes;
  }
};

/// Marks the steps' numbers, gives each kind its count and drops remarks. It tells the sheet of headings,
/// denials and code, and returns the classes that the line had.
Classes parse(Line line, int at, bool in_brackets, Sheet& sheet);

/// The size of the first clause. Each has one verb, as in "two cannibals cross and one returns".
int clause_size(Line line);

}  // namespace rowboat::answer
