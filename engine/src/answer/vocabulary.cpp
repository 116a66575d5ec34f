#include <unordered_map>

#include "puzzle/scanner.hpp"
#include "rowboat/puzzle/cast.hpp"
#include "rowboat/words/letters.hpp"
#include "rowboat/words/text.hpp"
#include "tokens.hpp"
#include "words/plain_text.hpp"

namespace rowboat::answer {

using enum Is;

namespace {

/// How other words for a traveller begin. The two classic ones are often misspelt, but seldom so early.
constexpr std::pair<std::string_view, std::string_view> kStems[]{
    {"missionary", "missio misi misj misy missin misson monk jesuit priest explorer"},
    {"missionary", "миссион ιεραπ 传教士 傳教士 修道士 宣教師 선교사"},
    {"cannibal", "cannib canib caníb caniv cannab canab kanib kannib barbar devil demon yamyam"},
    {"cannibal", "канниб людоед κανίβ 野人 食人 人食 식인"},
    {"farmer", "peasant granjero fazendeiro fermier bauer 农夫 农民"},
    {"wolf", "lobo loup 狼"},
    {"goat", "sheep cabra oveja ovelha chèvre ziege 羊"},
    {"cabbage", "grass lechuga repol couve chou kohl 菜 草"},
};

/// Enough of a text to show the names that it uses.
constexpr std::size_t kSampleBytes = 32 << 10;
constexpr int kFewestUses = 4;

/// Whether the text has it, or its plural.
bool has_word(std::string_view text, std::string_view word) {
  for (std::size_t at = 0; (at = text.find(word, at)) != text.npos; ++at) {
    const auto end = at + word.size() + text.substr(at + word.size()).starts_with('s');
    if ((at == 0 || !is_lower(text[at - 1])) && (end == text.size() || !is_lower(text[end]))) return true;
  }
  return false;
}

/// A traveller may also go by the initial of any other name for it that the text has.
void add_noun(Dialect& dialect, const Noun& noun, std::int8_t kind, std::string_view text) {
  dialect.names.push_back({folded(noun.one), kind});
  dialect.names.push_back({folded(noun.many) + (noun.one == noun.many ? "s" : ""), kind, kPlural});
  for (auto [one, stems] : kStems) {
    while (one == noun.one && !stems.empty()) {
      const std::string stem(take_until(stems, ' '));
      dialect.names.push_back({stem, kind, 0, true});
      if (is_lower(stem[0]) && has_word(text, stem)) dialect.letters.emplace(stem[0], kind);
    }
  }
}

using Counts = std::map<std::string, int>;

/// Adds a dialect for each pair of the commonest spellings.
void guess(Counts& counts, Style style, std::uint8_t form, std::vector<Dialect>& dialects) {
  constexpr unsigned kMostCandidates = 4;
  for (std::vector<std::string> commoner; commoner.size() < kMostCandidates && !counts.empty();) {
    const auto next = ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    if (std::exchange(next->second, 0) < kFewestUses) return;
    for (const std::string& first : commoner) {
      Dialect& dialect = dialects.emplace_back(Dialect{style});
      for (std::int8_t kind = 0; const std::string& name : {first, next->first}) {
        const bool letter = name.size() == 1 && form == kLetter;
        if (letter) dialect.letters[name[0]] = kind++;
        if (!letter) dialect.names.push_back({name, kind++, form, style == Style::guessed});
      }
    }
    commoner.push_back(next->first);
  }
}

struct Group {
  Is is;
  std::string_view words;  ///< Their value is 0, and one more after each bar.
  std::uint8_t form = 0;
};

// Records of one shape are read in any language, so other languages need only the words that tell a heading,
// a denial or a count. A Chinese character is a word.
constexpr Group kGroups[]{
    {side, "left l gauche links 左|right r droite rechts 右"},
    {side, "izquierda izquierdo izq esquerda esquerdo esq|derecha derecho der dir direita direito"},
    {side, "west north near source src origin original|east south far destination dest", kCompass},
    {toward, "rl rtl rtol leftward leftwards|lr ltr ltor rightward rightwards"},
    {arrow, "leftarrow|rightarrow"},
    {mark, "true nil"},
    {untrue, "false"},
    {negation, "not cannot cant dont doesnt isnt couldnt never"},
    {from, "from"},
    {to, "to toward towards onto"},
    {join, "+ & and plus y et und 和 与 與"},
    {then, "then while luego depois dann puis 再"},
    {each, "each"},
    {nobody, "none null nobody nothing empty alone myself himself herself solo sozinho seul allein leer"},
    {no, "no sin sem não nao nenhuma pas aucune keine 无 無 没 沒"},
    {impossible, "impossible unsolvable insoluble infeasible imposible impossível unlösbar"},
    {qualifier, "shorter fewer less than more better limit within yet further depth but think"},
    {hedge, "or instead except maybe either can could would may invalid illegal undo some"},
    {remark, "if because since unless otherwise leaving|leave leaves drop drops|get gets fetch fetches"},
    {stay, "stay stays stayed remain remains wait waits"},
    {verb, "go went come came cross row sail travel paddle walk move send sent|across over forward"},
    {verb, "过 過 去 cruza cruzan pasan van atravessa atravessam vai vão"},
    {verb, "fahren fährt rudert traverse traversent passent|hinüber rüber"},
    {carry, "take took bring brought carry carries ferry ferries transport transfer"},
    {carry, "lleva trae leva traz bringt nimmt emmène"},
    {back, "return 回 revient reviennent ramène|back backward zurück"},
    {back, "vuelve vuelven regresa regresan volta voltam retorna retornam"},
    {board, "load board embark pick"},
    {land, "unload disembark debark unboard"},
    {boat, "boat canoe raft ship"},
    {step, "step trip turn round stage paso passo schritt étape 第"},
    {solution, "solution solvable solución solucion soluciones solução solucao lösung 解"},
    {path, "route path plan way answer camino caminho chemin"},
    {exists,
     "exist find possible valid safe feasible hay existe tiene tem há de any 有 se ha foi pudo encontrar "
     "ninguna"},
    {exists, "|found encontró encontraron encontrado encontrada trouvé trouvée gefunden"},
    {trace, "frontier queue stack fringe closed open successor child children neighbor neighbour candidate"},
    {trace, "expand explore visit generate pop popped push dequeue enqueue checking trying consider examine"},
    {trace, "traversal operator skipping prune trace cut began try unsafe repeated reject"},
    {code, "def import include void int public elif else print println printf cout defun self"},
    {code, "traceback error exception segmentation"},
    {open, "( [ { < langle"},
    {close, ") ] } > rangle"},
    {comma, ", ;"},
    {colon, ":"},
    {filler,
     "the set there is are was has have be of now first next finally last again only we with on at in"},
    {filler, "it its river bank side shore number remaining together this does do direction them|other"},
    {filler, "últimos letzten derniers 个 個 名 人 步 명 의"},
    {numeral,
     "zero cero kein nol 零|one an un una uno um uma une ein einen satu 一|two both dos dois duas deux zwei "
     "beide beiden due doi dua iki twee dwa dwóch два двое δύο 二 两 兩|"
     "three tres três trois drei 三|four|five|six|seven|eight|nine|ten"},
};

constexpr std::uint32_t hash_of(std::string_view word) {
  std::uint32_t hash = 1;
  for (const char c : word) hash = mix(hash, lower(c));
  return hash;
}

const Token* find(std::uint32_t hash) {
  static const auto dictionary = [] {
    std::unordered_map<std::uint32_t, Token> tokens;
    for (const Group& group : kGroups) {
      std::string_view rest = group.words;
      for (int value = 0; !rest.empty(); ++value) {
        for (std::string_view words = take_until(rest, '|'); !words.empty();) {
          const std::uint32_t key = hash_of(take_until(words, ' '));
          tokens[key] = {.is = group.is, .form = group.form, .value = value, .hash = key};
        }
      }
    }
    return tokens;
  }();
  const auto entry = dictionary.find(hash);
  return entry == dictionary.end() ? nullptr : &entry->second;
}

}  // namespace

Dialect usual_dialect(const Puzzle& puzzle, std::string_view text) {
  Dialect dialect{.numbered = puzzle.timed() && puzzle.everyone().size() == puzzle.kind_count()};
  const std::string sample = folded(text.substr(0, kSampleBytes));
  for (std::int8_t index = 0; const Kind& kind : puzzle.kinds()) {
    if (kind.letter != 0) dialect.letters[lower(kind.letter)] = index;
    // "Cabbages" is the one cabbage, and needs no count.
    if (kind.count == 1 && !puzzle.classic()) dialect.names.push_back({folded(kind.one) + 's', index});
    add_noun(dialect, {kind.one, kind.many}, index++, sample);
  }
  const auto& shape = puzzle.classic();
  if (!shape) return dialect;
  const std::int8_t m = shape->m_kind();
  const std::int8_t c = shape->c_kind();
  for (const Cast& cast : kCasts) {
    if (cast.m.one != puzzle.kinds()[m].one) add_noun(dialect, cast.m, m, sample);
    if (cast.c.one != puzzle.kinds()[c].one) add_noun(dialect, cast.c, c, sample);
  }
  dialect.letters.emplace('m', m);
  dialect.letters.emplace('c', c);
  // B is more often the boat than a barbarian.
  if ((has_word(sample, "bb") || sample.find("b_lr") != sample.npos) && !has_word(sample, "cc"))
    dialect.letters.emplace('b', c);
  const bool clipped = has_word(sample, "mis") || has_word(sample, "cann");
  for (const char* name : {"mis", "miss", "can", "cann"}) {
    if (clipped) dialect.names.push_back({name, name[0] == 'm' ? m : c, kPlural});
  }
  // Who counts so also writes a zero.
  dialect.numbered = has_word(sample, "c2") && (has_word(sample, "c3") || has_word(sample, "c1 c2")) &&
                     sample.find("m0") == sample.npos;
  return dialect;
}

std::vector<Dialect> other_dialects(const Puzzle& puzzle, std::string_view text) {
  std::vector<Dialect> dialects{usual_dialect(puzzle, text)};
  dialects[0].style = Style::loose;
  Counts nouns;
  Counts letters;
  Counts sides;
  Party named;
  int long_numbers = 0;  // Less the short ones.
  std::vector<Token> tokens;
  const std::string sample = folded(text.substr(0, kSampleBytes));
  tokenize(sample, {.names = dialects[0].names}, tokens);
  for (bool counted = false; const Token& token : tokens) {
    const std::string spelt(token.text);
    named[token.kind] += token.is == kind;
    if (token.is == number) long_numbers += spelt.size() > 1 ? 1 : -1;
    if (token.any(word, mark, side, untrue)) ++sides[spelt];
    if (counted && token.any(word, kind)) ++nouns[spelt.substr(0, is_lower(spelt[0]) ? 3 : 6)];
    counted = token.any(number, numeral);
    // A party in letters has no more than two different ones.
    Counts own;
    for (auto rest = token.text; token.any(word, mark) && !rest.empty();) ++own[utf8(take_symbol(rest))];
    for (const auto& [letter, count] : own) letters[letter] += own.size() < 3 ? count : 0;
  }
  for (const char sign : {'#', '@', '%', '^', '$', '*'}) letters[{sign}] = ranges::count(sample, sign);

  if (puzzle.timed()) dialects.push_back({Style::by_time});
  if (long_numbers >= 0) dialects.push_back({Style::packed});
  if (puzzle.everyone().size() == puzzle.kind_count()) guess(sides, Style::sides, 0, dialects);
  if (puzzle.kind_count() != 2) return dialects;
  // If the rows name both kinds, a guess at their order would only be a second chance with the names swapped.
  if (std::min(named[0], named[1]) <= 2 * kFewestUses) guess(nouns, Style::guessed, 0, dialects);
  guess(letters, Style::guessed, kLetter, dialects);
  // Nor may a guess swap two letters that are known. It is still tried, since it ignores other words.
  for (Dialect& dialect : dialects) {
    const auto known = [&](auto& letter) { return dialects[0].letters.contains(letter.first); };
    if (ranges::count_if(dialect.letters, known) < 2 || dialect.style != Style::guessed) continue;
    for (auto& [letter, kind] : dialect.letters) kind = dialects[0].letters[letter];
    dialect.style = Style::usual;
  }
  // Any letters may be those of an animation.
  for (int i = 0, count = dialects.size(); i < count; ++i) {
    if (!dialects[i].letters.empty()) dialects.emplace_back(Dialect(dialects[i])).drawn = true;
  }
  return dialects;
}

Token look_up(std::string_view word) {
  if (const Token* token = find(hash_of(word))) return *token;
  for (const std::string_view ending : {"s", "es", "d", "ed", "ing"}) {
    const auto stem = word.size() - ending.size();
    if (word.size() < ending.size() + 2 || !ranges::equal(word.substr(stem), ending, {}, lower)) continue;
    const std::uint32_t hash = hash_of(word.substr(0, stem));
    const Token* token = find(hash);
    if (!token && ending == "ing") token = find(mix(hash, 'e'));
    if (token && token->is >= Is::verb && token->is <= Is::code) return *token;
  }
  const bool is_emoji = character_size(word[0]) == 4 || word[0] == '\xe2';  // U+2000 to U+2FFF.
  // Endings vary with number and gender, and first letters seldom do.
  return {.is = word.size() == 1 || is_emoji ? Is::mark : Is::word, .hash = hash_of(word.substr(0, 4))};
}

}  // namespace rowboat::answer
