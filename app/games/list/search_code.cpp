#include "games/list/search_code.h"

#include <algorithm>
#include <array>

namespace guesswork {
namespace {

// Java and C++ share their text. It is filled in at the words that start with $.
constexpr auto pythonSearch = R"(def search(items, target$more):
    low, high = 0, len(items) - 1
    while low <= high:
        mid = $pick
        if items[mid] == target: return mid
        if items[mid] < target: low = mid + 1
        else: high = mid - 1
    return -1)";

constexpr auto bracedSearch = R"(int search($items items, $item target$more) {
  int low = 0, high = $length - 1;
  while (low <= high) {
    int mid = $pick;
    if ($equal) return mid;
    if ($less) low = mid + 1;
    else high = mid - 1;
  }
  return -1;
})";

constexpr auto pythonWeight = R"(# w: gap 0, item 0, gap 1, item 1, ...
def weight(w, low, high):
    return sum(w[2 * low : 2 * high + 3])
)";

constexpr auto bracedWeight = R"(// w: gap 0, item 0, gap 1, item 1, ...
double weight($weights w, int low, int high) {
  double sum = 0;
  for (int i = 2 * low; i <= 2 * high + 2; i++) sum += w[i];
  return sum;
}
)";

constexpr auto pythonMedian = R"(def median(w, low, high):
    total = weight(w, low, high)
    if total == 0: return (low + high) // 2
    for mid in range(low, high):
        up_to = weight(w, low, mid - 1) + w[2 * mid + 1]
        if 2 * up_to >= total: return mid
    return high)";

constexpr auto bracedMedian = R"(int median($weights w, int low, int high) {
  double total = weight(w, low, high);
  if (total == 0) return low + (high - low) / 2;
  for (int mid = low; mid < high; mid++) {
    double upTo = weight(w, low, mid - 1) + w[2 * mid + 1];
    if (2 * upTo >= total) return mid;
  }
  return high;
})";

constexpr auto pythonBits = R"(from math import log2
def most_bits(w, low, high):
    total = weight(w, low, high)
    if total == 0: return (low + high) // 2
    def bits(mid):
        parts = (weight(w, low, mid - 1), w[2 * mid + 1],
                 weight(w, mid + 1, high))
        return round(sum(p / total * log2(total / p)
                         for p in parts if p > 0), 9)
    return max(range(low, high + 1), key=bits))";

constexpr auto bracedBits = R"(double term(double p) {
  return p > 0 ? -p * $log(p) / $log(2) : 0;
}
int mostBits($weights w, int low, int high) {
  double total = weight(w, low, high), most = -1;
  int best = low + (high - low) / 2;
  for (int mid = low; mid <= high && total > 0; mid++) {
    double bits = term(weight(w, low, mid - 1) / total)
      + term(w[2 * mid + 1] / total)
      + term(weight(w, mid + 1, high) / total);
    if (bits > most + 1e-9) { most = bits; best = mid; }
  }
  return best;
})";

constexpr auto pythonRoots = R"(def best_roots(w, n):
    cost = [[0] * (n + 1) for _ in range(n + 1)]
    root = [[0] * n for _ in range(n)]
    for low in reversed(range(n)):
        for high in range(low, n):
            least, root[low][high] = min(
                (cost[low][mid] + cost[mid + 1][high + 1], mid)
                for mid in range(low, high + 1))
            cost[low][high + 1] = least + weight(w, low, high)
    return root)";

constexpr auto bracedRoots = R"($table bestRoots($weights w, int n) {
  $newTables
  for (int low = n - 1; low >= 0; low--)
    for (int high = low; high < n; high++) {
      double least = 0;
      for (int mid = low; mid <= high; mid++) {
        double sum = cost[low][mid] + cost[mid + 1][high + 1];
        if (mid == low || sum < least) {
          least = sum;
          root[low][high] = mid;
        }
      }
      cost[low][high + 1] = least + weight(w, low, high);
    }
  return root;
})";

struct Pick {
    const char* expression;
    const char* parameter = "";
    const char* support = "";
};

struct StrategyCode {
    std::string_view name;
    Pick python;
    Pick braced;
};

constexpr std::array strategyCodes{
    StrategyCode{"binary", {"(low + high) // 2"}, {"low + (high - low) / 2"}},
    StrategyCode{"linear", {"low"}, {"low"}},
    StrategyCode{
        "random", {"randint(low, high)", "", "from random import randint"}, {"low + $random"}},
    StrategyCode{"median",
                 {"median(w, low, high)", ", w", pythonMedian},
                 {"median(w, low, high)", ", $weights w", bracedMedian}},
    StrategyCode{"entropy",
                 {"most_bits(w, low, high)", ", w", pythonBits},
                 {"mostBits(w, low, high)", ", $weights w", bracedBits}},
    StrategyCode{"optimal",
                 {"root[low][high]", ", root", pythonRoots},
                 {"root[low][high]", ", $roots root", bracedRoots}},
};

using Fillings = QList<std::pair<QString, QString>>;

Fillings javaFillings(ItemType type) {
    const bool words = type == ItemType::Word;
    return {{"$items", "$item[]"},
            {"$item", words ? "String" : (type == ItemType::Whole ? "int" : "double")},
            {"$length", "items.length"},
            {"$equal", words ? "items[mid].equals(target)" : "items[mid] == target"},
            {"$less", words ? "items[mid].compareTo(target) < 0" : "items[mid] < target"},
            {"$random", "(int) (Math.random() * (high - low + 1))"},
            {"$weights", "double[]"},
            {"$log", "Math.log"},
            {"$roots", "$table"},
            {"$table", "int[][]"},
            {"$newTables", "double[][] cost = new double[n + 1][n + 1];\n"
                           "  int[][] root = new int[n][n];"}};
}

Fillings cppFillings(ItemType type) {
    return {
        {"$items", "const vector<$item>&"},
        {"$item", type == ItemType::Word ? "string" : (type == ItemType::Whole ? "int" : "double")},
        {"$length", "int(items.size())"},
        {"$equal", "items[mid] == target"},
        {"$less", "items[mid] < target"},
        {"$random", "rand() % (high - low + 1)"},
        {"$weights", "const vector<double>&"},
        {"$log", "log"},
        {"$roots", "const $table&"},
        {"$table", "vector<vector<int>>"},
        {"$newTables", "vector cost(n + 1, vector<double>(n + 1));\n"
                       "  vector root(n, vector<int>(n));"}};
}

QString cppHeaders(std::string_view strategy, ItemType type) {
    return QString(strategy == "random"    ? "#include <cstdlib>\n"
                   : strategy == "entropy" ? "#include <cmath>\n"
                                           : "") +
           (type == ItemType::Word ? "#include <string>\n" : "") +
           "#include <vector>\nusing namespace std;\n";
}

} // namespace

SearchCode searchCode(CodeLanguage language, std::string_view strategy, ItemType items) {
    const bool python = language == CodeLanguage::Python;
    const auto code = std::ranges::find(strategyCodes, strategy, &StrategyCode::name);
    Q_ASSERT(code != strategyCodes.end());
    const Pick& pick = python ? code->python : code->braced;
    Fillings fillings{{"$more", pick.parameter}, {"$pick", pick.expression}};
    if (!python)
        fillings += language == CodeLanguage::Java ? javaFillings(items) : cppFillings(items);
    const auto linesOf = [&](QString text) {
        for (const auto& [word, filling] : std::as_const(fillings))
            text.replace(word, filling);
        return text.split(u'\n', Qt::SkipEmptyParts);
    };
    QString support = language == CodeLanguage::Cpp ? cppHeaders(strategy, items) : QString();
    if (*pick.parameter != 0)
        support += python ? pythonWeight : bracedWeight;
    return {linesOf(python ? pythonSearch : bracedSearch), SearchCode::Lower + (python ? 1 : 2),
            linesOf(support + pick.support)};
}

} // namespace guesswork
