#include "sentences.hpp"

namespace rowboat::answer {

using enum Is;

namespace {

bool is_noun(const Token& token) { return token.is == kind && !token.has(kLetter); }

/// The number in "missionaries on the left: 3" or "mis # = 3", or if it `points` in "missionaries => 3".
int labelled_number(Line line, int i, bool points) {
  const int last = i + (is_noun(line[i]) ? 7 : 2);
  i += line[i + 1].text == "#" ? 2 : 1;
  while (i <= last && !line[i].punctuation() && !line[i].any(kind, number, arrow)) ++i;
  const bool leads = line[i].is == colon || (points && (line[i].is == arrow || line[i].text == "-"));
  return leads && line[i + 1].is == number ? i + 1 : -1;
}

/// The number in "2 more cannibals", "no cannibal" or "2C".
int leading_number(Line line, int i) {
  if (!is_noun(line[i])) return line[i - 1].any(number, numeral, no) && line[i].blanks < 2 ? i - 1 : -1;
  int at = i - 1;
  while (line[at].any(filler, qualifier)) --at;
  return line[at].any(number, numeral) || line[i - 1].is == no ? at : -1;
}

/// The number in "M2", "ML 2", "cannibals 3" or "cannibals (3, 0)".
int trailing_number(Line line, int i) {
  const bool sided = line[i + 1].is == side && line[i + 1].blanks == 0;
  if ((line[i].has(kPlural) ? line[i + 1].is == open : sided) && line[i + 2].is == number) return i + 2;
  const bool taken = line[i + 2].is == kind && line[i + 2].blanks < line[i + 1].blanks;
  return line[i + 1].is == number && !taken && (line[i].has(kPlural) || line[i + 1].blanks < 2) ? i + 1 : -1;
}

/// How firmly a token parts two clauses.
int firmness(const Token& token) {
  if (token.any(stop, then, index)) return 3;
  return token.is == comma ? 2 + (token.text == ";") : token.is == join;
}

/// Turns the numbers and letters of steps into `index` tokens. With `in_brackets`, a number that opens the
/// line may be the end of a tuple from the line before.
void mark_indices(Line line, bool in_brackets) {
  for (int i = in_brackets && line[1].is == close ? 1 : 0, due = 1; i < line.size(); ++i) {
    const Token& before = line[i - 1];
    const Token& next = line[i + 1];
    const bool leads = i == 0 || (i == 1 && before.any(open, wall));
    const bool closed = next.any(close, stop) && next.blanks == 0 && i + 2 < line.size();
    const bool letter = i == 0 && line[0].text.size() == 1 && !line[0].punctuation() && next.text != ">";
    if (line[i].is != number && !(letter && closed)) continue;
    // A colon may also join numbers, or begin a keyword as in Lisp's ":m 3 :c 3".
    const bool joins = line[i + 2].blanks == 0 && (next.blanks > 0 || line[i + 2].is == number);
    if (before.is == step || before.text == "#" || (leads && closed) ||
        (next.is == colon && !joins && (leads || !(before.punctuation() || before.any(number, kind)))) ||
        (closed && next.is == stop && before.is != colon && line[i].value == due && due > 1)) {
      line.tokens[i].is = index;
      due = line[i].value + 1;
      // Its punctuation would otherwise pass for part of a record.
      if (next.any(close, colon, stop) && i + 1 < line.size()) line.tokens[i + 1].is = index;
      if (i == 1 && before.punctuation()) line.tokens[0].is = index;
    }
  }
}

/// Makes each number the traveller who takes so long.
void name_by_time(Line line, const Puzzle& puzzle) {
  // "[1]" is a party, and no step's number.
  for (int i = 0; i < 3 && line[0].text == "[" && line[2].text == "]"; ++i)
    line.tokens[i].is = std::array{open, is_digit(line[1].text[0]) ? number : word, close}[i];
  for (int i = 0, closed = false; i < line.size(); ++i) {
    Token& token = line.tokens[i];
    closed = token.is == close || (closed && token.is != open && !token.any(comma, stop));
    if (token.is != number) continue;
    const int which = ranges::find(puzzle.kinds(), token.value, &Kind::time) - puzzle.kinds().begin();
    // The time that follows a party in brackets is nobody.
    token.is = which < puzzle.kind_count() && !closed ? kind : filler;
    token.kind = which;
    token.value = 1;
  }
}

/// Gives each kind its count, from before it or after it.
void bind_counts(Line line, const Dialect& dialect) {
  const bool moves = line.classes().moves();
  for (int i = 0, leading = false; i < line.size(); ++i) {
    Token& token = line.tokens[i];
    // In "3M 1B 2C" the boat is counted too. It only marks its party.
    if (token.is == mark && among(token.text[0], "bB") && token.blanks == 0 && line[i - 1].is == number) {
      token = {.is = filler, .value = line[i - 1].value, .hash = token.hash};
      line.tokens[i - 1] = {.is = spent};
    }
    if (token.is != kind || token.has(kInWord | kCounted)) continue;
    const bool tagged = line[i + 1].is == open && line[i + 2].is == number && line[i + 3].is == close;
    if (dialect.numbered && (tagged || (line[i + 1].is == number && line[i + 1].blanks == 0))) {
      ranges::fill(line.tokens.subspan(i + 1, tagged ? 3 : 1), Token{.is = spent});
      token.form = 0;
      continue;
    }
    const int before = leading_number(line, i);
    const bool counted = before >= 0 && (token.blanks == 0 || leading);
    const int label = counted ? -1 : labelled_number(line, i, before < 0 && !moves && token.has(kPlural));
    const int at = label >= 0 ? label : before >= 0 ? before : trailing_number(line, i);
    if (at < 0 && token.has(kPlural)) token.is = mention;
    if (at < 0) continue;
    token.value = line.tokens[at].value;
    token.form |= kCounted | (at > i && (label >= 0 || is_noun(token) || line[at].blanks > 0) ? kLabel : 0);
    leading = at < i;
    if (leading) token.blanks = line.tokens[at].blanks;
    line.tokens[at] = {.is = spent};
    // The party stands where its number does, after the rest of its label.
    if (token.has(kLabel)) std::swap(token, line.tokens[at]);
  }
}

/// The order of the kinds, if the line names them all and counts none.
std::optional<Ordering> column_order(Line line, int kinds) {
  Ordering order{};
  int named = 0;
  for (int i = 0; i < line.size() && (named < kinds || line[i].is == colon); ++i) {
    const Token& token = line[i];
    // "Cannibals and Missionaries" is a title, and "M = missionary" a legend.
    if (token.any(number, spent) || token.has(kInWord)) return {};
    const bool joins =
        token.is == join || (token.is == mark && line[i - 1].is == mention && line[i + 1].is == mention);
    if (named > 0 && (token.text == "=" || joins)) return {};
    if (token.any(kind, mention) && std::count(order.begin(), order.begin() + named, token.kind) == 0)
      order[named++] = token.kind;
    // In "(cannibals, vegetarians)" the first column tells the second.
    const bool opens = line[i - 1].is == open && line[i + 1].is == comma && line[i + 2].any(word, mark);
    if (opens && kinds == 2 && named == 1 && token.any(kind, mention)) order[named++] = 1 - token.kind;
  }
  return named == kinds ? std::optional(order) : std::nullopt;
}

/// Makes mere mentions of the kinds in a legend or a title, such as "M = missionary" or "by Ana M. Costa".
void drop_legend(Line line) {
  const Classes classes = line.classes();
  if (classes.moves() || classes.any(side, toward, arrow, spent)) return;
  bool legend = classes.any(mention);
  for (int i = 0; i < line.size(); ++i) {
    if (line[i].has(kInWord)) return;
    const bool defined = line[i + 1].is == colon && is_noun(line[i + 2]);
    const bool initial = line[i - 1].is == word && line[i + 1].text == ".";
    legend |= line[i].has(kLetter) && (defined || initial);
  }
  for (Token& token : line.tokens) token.is = legend && token.is == kind ? mention : token.is;
}

/// Makes plain words of reasons, asides, and in a line that `moves` also of "leave the goat".
void drop_remarks(Line line, bool moves) {
  bool has_verb = false;
  for (int i = 0; i < line.size(); ++i) {
    has_verb = (has_verb || line[i].moves()) && firmness(line[i]) < 3;
    // "The goat is on the far side" and "one is left and" tell of no crossing.
    const bool copula = (line[i].text == "is" || line[i].text == "are") && line[i - 1].any(kind, spent);
    const bool stays = line[i + 1].text == "on" || (line[i + 1].text == "left" && line[i + 2].is == join);
    if (moves && copula && stays) line.tokens[i].is = stay;
    const bool aside = line[i - 1].is == open;
    const auto soon = line.tokens.subspan(i, std::min(4, line.size() - i));
    const bool comments = aside && has_verb && line[i - 1].blanks > 0 &&
                          ranges::any_of(soon, [](auto& token) { return token.any(word, stay, negation); });
    if ((line[i].is != remark || (!moves && line[i].value > 0)) && !comments) continue;
    // A remark that opens its sentence ends at a comma, and "leave the goat" at whatever comes next.
    line.tokens[i] = {.is = remark, .value = comments ? 0 : line[i].value, .hash = line[i].hash};
    const int ending = line[i].value > 0 ? 1 : has_verb ? 3 : 2;
    const auto ends = [&](auto& next) { return (next.is == close && aside) || (ending < 2 && next.moves()); };
    while (firmness(line[i + 1]) < ending && !ends(line[i + 1])) line.tokens[++i] = {.is = filler};
  }
}

/// Whether it says, with no condition, that there is no solution for these travellers.
bool denies(Line line, const Party& everyone) {
  const Classes classes = line.classes();
  if (classes.any(qualifier, code)) return false;
  const auto is_no = [&](int i) {
    return line[i].any(no, negation, untrue) || (line[i].text == "0" && line[i + 1].is == solution);
  };
  const bool strange = classes.any(word);
  bool found = false;
  for (int i = 0; i < line.size(); ++i) {
    // A call prints the words, a question asks them, and "not true that there is no" takes them back.
    const bool called = line[i - 1].is == open && line[i - 1].blanks == 0 && line[i - 2].is == word;
    if (is_no(i) && (called || (line[i + 1].is == mark && line[i + 1].text.size() > 1))) return false;
    if (line[i].text == "?" || (line[i].is == remark && line[i].value == 0)) return false;
    if (line[i].has(kCounted) && line[i].value != everyone[line[i].kind]) return false;
    found |= line[i].is == impossible && !is_no(i - 1) && !line[i + 1].moves();
    // A shell, too, says that it cannot find a path, or a file that is called "solution".
    if (line[i].is != solution && (line[i].is != path || strange)) continue;
    int before = i - 1;
    while (line[before].any(exists, numeral, verb)) --before;
    int next = i + 1;
    while (next < i + 4 && line[next].any(filler, colon, hedge)) ++next;
    const bool last = line[next + 1].punctuation();
    const bool of_file = strange && line[i + 1].is == colon && line[next].is != untrue;
    found |= is_no(before) || (line[next].is == nobody && last) ||
             (is_no(next) && !of_file && (last || line[next + 1].any(exists, filler)));
  }
  return found;
}

/// Whether it says that a solution was found.
bool affirms(Line line) {
  const Classes classes = line.classes();
  const auto is_found = [](const Token& token) { return token.is == exists && token.value == 1; };
  return classes.any(solution) && ranges::any_of(line.tokens, is_found) &&
         !classes.any(no, negation, untrue, nobody, remark) &&
         ranges::count(line.tokens, "0", &Token::text) == 0;
}

}  // namespace

Classes parse(Line line, int at, bool in_brackets, Sheet& sheet) {
  const Style style = sheet.dialect.style;
  mark_indices(line, in_brackets);
  if (style == Style::by_time) name_by_time(line, sheet.puzzle);
  // In a line of letters that counts nothing, 0 is nobody.
  const bool has_gaps = style == Style::loose && line.classes().any(kind) && !line.classes().any(colon) &&
                        ranges::none_of(line.tokens, [](auto& token) {
                          return is_noun(token) || (token.is == number && token.value);
                        });
  for (Token& token : line.tokens) {
    if (has_gaps && token.is == number) token = {kind, kLetter | kInWord, token.blanks};
  }
  const Classes classes = line.classes();
  if (classes.any(kind)) {
    bind_counts(line, sheet.dialect);
    if (const auto order = column_order(line, sheet.kinds)) sheet.headers[at] = *order;
    drop_legend(line);
  }
  const bool returns = line[0].is == back && line[1].any(no, untrue);
  sheet.code_lines += returns || line[0].is == code || line[1].is == code;
  if (classes.any(solution, path, impossible)) {
    const bool denial = !returns && denies(line, sheet.everyone);
    sheet.denies |= denial;
    sheet.affirms |= !denial && affirms(line);
  }
  drop_remarks(line, classes.moves());
  return classes;
}

int clause_size(Line line) {
  bool has_party = false;
  bool has_verb = false;
  bool has_particle = false;
  bool subject_first = false;
  int cut = 0;
  for (int i = 0; i < line.size(); ++i) {
    const Token& token = line[i];
    if (token.moves() || token.is == stay) {
      // In "take a missionary and a cannibal back", the last word belongs to the first.
      const bool completes = token.value == kParticle && !subject_first && !has_particle;
      if (cut > 0 && (!completes || firmness(line[cut]) > 2)) return cut + 1;
      cut = 0;
      has_particle |= token.value == kParticle;
      if (!has_verb) subject_first = has_party;
      has_verb = true;
    }
    has_verb &= has_party || token.is != colon;  // "Return trip:" is a label.
    has_party |= token.any(kind, numeral, nobody) || (has_verb && token.any(stop, then)) ||
                 (token.is == comma && line[i - 1].is == back && line[i - 2].moves());
    // Of two equal cuts, "A and B cross, C and D return" takes the first, and "send A, B, return C" the last.
    if (has_verb && has_party && firmness(token) > (cut ? firmness(line[cut]) - !subject_first : 0)) cut = i;
  }
  return line.size();
}

}  // namespace rowboat::answer
