#include "games/word/word_lists.h"

#include "base/format.h"
#include "base/json_field.h"
#include "base/text.h"
#include "game/items.h"
#include "games/word/symbols.h"
#include "games/word/word_game.h"

#include <QJsonArray>

#include <algorithm>
#include <numeric>

namespace guesswork {
namespace {

constexpr const char* commonName = "common";
constexpr const char* primesName = "primes";

std::vector<std::u32string> commonWords() {
    std::vector<std::u32string> words;
    const std::string_view text = commonWordsText();
    for (std::size_t start = 1; start < text.size(); start += 6)
        words.emplace_back(text.begin() + start, text.begin() + start + 5);
    return words;
}

std::vector<std::u32string> fiveDigitPrimes() {
    constexpr std::size_t end = 100'000;
    std::vector<bool> isProduct(end);
    std::vector<std::u32string> primes;
    for (std::size_t number = 2; number < end; ++number) {
        if (isProduct[number])
            continue;
        for (std::size_t product = 2 * number; product < end; product += number)
            isProduct[product] = true;
        if (number >= end / 10)
            primes.push_back(QString::number(number).toStdU32String());
    }
    return primes;
}

/// That of the built-in list with these secrets, or null.
QString builtInName(const WordList& words) {
    if (words.secrets().size() < 1000 || words.hasOdds())
        return {};
    const QString name =
        words.word(words.secrets().front()).front() == U'1' ? primesName : commonName;
    const WordList& known = *builtInWords(name);
    const bool isSame = std::ranges::equal(
        words.secrets(), known.secrets(), {}, [&](Value value) { return words.word(value); },
        [&](Value value) { return known.word(value); });
    return isSame ? name : QString();
}

void setSecrets(Scene& scene, WordList words) {
    Setup& setup = scene.play.setup;
    if (std::ssize(setup.first) != words.length())
        setup.first.clear();
    setup.words = std::move(words);
}

void readSecrets(Scene& scene, const QString& text) {
    const WordList* known = builtInWords(text);
    setSecrets(scene, known ? *known : wordListOf(readListText(text), {}));
}

void readWordItems(Scene& scene, const QString& text) {
    if (scene.play.setup.words != scene.play.game->usual.words)
        refuseCall(Text::tr("The words are given twice. Keep --list or --items."));
    ListedWords list;
    for (const QString& item : typedWords(text))
        list.words.push_back(typedWord(item));
    setSecrets(scene, wordListOf(list, {}, Failure::Kind::BadCall));
}

void setAllowed(Scene& scene, const std::vector<std::u32string>& allowed) {
    WordList& words = scene.play.setup.words;
    // A list that stays as it is keeps what has been worked out about it.
    if (!allowed.empty() || words.size() > std::ssize(words.secrets()))
        words = wordListOf(secretsOf(words), allowed);
}

void readAllowed(Scene& scene, const QString& text) {
    const WordList* known = builtInWords(text);
    setAllowed(scene, (known ? secretsOf(*known) : readListText(text)).words);
}

QString headingsNotice(const Scene& /*scene*/, const QString& text) {
    constexpr qsizetype enough = 4000;
    // Whole lines only, or the last could lack its weight.
    const QString start =
        text.size() <= enough ? text : text.left(text.lastIndexOf(u'\n', enough) + 1);
    const QStringList headings = readListText(start).headings;
    return headings.isEmpty() ? QString()
                              : Text::tr("Left out as a heading: “%1”.")
                                    .arg(excerpt(headings.join(QStringLiteral(" / "))));
}

/// A built-in list's name, or a list of words, each perhaps in a pair with its weight.
ListedWords wordsOfJson(const JsonField& json) {
    if (json.raw().isString()) {
        if (const WordList* known = builtInWords(json.text()))
            return secretsOf(*known);
        json.refuseName({commonName, primesName});
    }
    ListedWords list;
    json.forEach([&](const JsonField& entry) {
        std::vector<JsonField> parts;
        if (entry.raw().isArray())
            entry.forEach([&](const JsonField& part) { parts.push_back(part); });
        else
            parts.push_back(entry);
        if (parts.size() == 2)
            list.weights.push_back(parts[1].decimal());
        if (parts.empty() || parts.size() > 2 ||
            (!list.weights.empty() && list.weights.size() != list.words.size() + 1))
            entry.refuse(Text::tr("Give each word alone, or each as [word, weight]."));
        list.words.push_back(parts[0].typed(typedWord));
    });
    return list;
}

void loadSecrets(Scene& scene, const JsonField& json) {
    const ListedWords list = wordsOfJson(json);
    try {
        setSecrets(scene,
                   json.raw().isString() ? *builtInWords(json.text()) : wordListOf(list, {}));
    } catch (const Failure& failure) {
        json.refuse(failure.message());
    }
}

void loadAllowed(Scene& scene, const JsonField& json) {
    const ListedWords list = wordsOfJson(json);
    try {
        setAllowed(scene, list.words);
    } catch (const Failure& failure) {
        json.refuse(failure.message());
    }
}

QJsonValue jsonOfWords(const ListedWords& list) {
    QJsonArray json;
    for (std::size_t index = 0; index < list.words.size(); ++index) {
        const QString word = lowerWord(list.words[index]);
        json << (list.weights.empty() ? QJsonValue(word) : QJsonArray{word, list.weights[index]});
    }
    return json.isEmpty() ? QJsonValue() : json;
}

void readFirst(Scene& scene, const QString& text) {
    Setup& setup = scene.play.setup;
    setup.first = text.trimmed().isEmpty() ? std::u32string() : readWord(setup, text);
}

} // namespace

const WordList* builtInWords(const QString& name) {
    const auto is = [&](const char* known) {
        return QStringView(name).trimmed().compare(QLatin1String(known), Qt::CaseInsensitive) == 0;
    };
    if (is(commonName)) {
        static const WordList common(commonWords());
        return &common;
    }
    if (is(primesName)) {
        static const WordList primes(fiveDigitPrimes());
        return &primes;
    }
    return nullptr;
}

ListedWords secretsOf(const WordList& words) {
    ListedWords list;
    for (const Value secret : words.secrets()) {
        list.words.emplace_back(words.word(secret));
        if (words.hasOdds())
            list.weights.push_back(words.weight(secret));
    }
    return list;
}

std::vector<std::u32string> allowedOf(const WordList& words) {
    std::vector<std::u32string> allowed;
    for (Value value = 0; value < words.size(); ++value)
        if (!words.isSecret(value))
            allowed.emplace_back(words.word(value));
    return allowed;
}

WordList wordListOf(const ListedWords& secrets, const std::vector<std::u32string>& allowed,
                    Failure::Kind kind) {
    try {
        WordList words(secrets.words, secrets.weights, allowed);
        // Equal weights are not stored, so they must make the list that no weights make.
        return words.hasOdds() || secrets.weights.empty() ? words
                                                          : WordList(secrets.words, {}, allowed);
    } catch (const Error& error) {
        const bool isLimit =
            error.problem() == Problem::TooManyWords || error.problem() == Problem::TooManySymbols;
        throw Failure(isLimit ? Failure::Kind::BadCall : kind,
                      complaintOf(error, Scene(wordGame())).sentence);
    }
}

void addSecretWord(Scene& scene, const std::u32string& word) {
    const WordList before = scene.play.setup.words;
    ListedWords secrets = secretsOf(before);
    secrets.words.push_back(word);
    if (!secrets.weights.empty())
        secrets.weights.push_back(std::reduce(secrets.weights.begin(), secrets.weights.end()) /
                                  static_cast<double>(secrets.weights.size()));
    const WordList& words = scene.play.setup.words = wordListOf(secrets, allowedOf(before));
    for (Move& move : scene.play.moves) {
        move.guess = words.valueOf(before.word(move.guess));
        if (move.prediction)
            move.prediction = words.valueOf(before.word(*move.prediction));
    }
    scene.play.secret = scene.play.toldSecret = scene.play.prediction = std::nullopt;
}

std::vector<GameOption> wordOptions() {
    using Scope = GameOption::Scope;
    const std::vector<GameOption::ListField::BuiltIn> builtIn{
        {commonName, QT_TRANSLATE_NOOP("Phrase", "Common English")},
        {primesName, QT_TRANSLATE_NOOP("Phrase", "Five-digit primes")}};
    return {
        {"list", "FILE",
         QT_TRANSLATE_NOOP("Phrase", "word: the secrets; or common (default), or primes"),
         Scope::Setup, readSecrets, loadSecrets,
         [](const Scene& scene) {
             const QString name = builtInName(scene.play.setup.words);
             return name.isNull() ? jsonOfWords(secretsOf(scene.play.setup.words)) : name;
         },
         GameOption::ListField{
             .caption = QT_TRANSLATE_NOOP("Phrase", "Words"),
             .hint = QT_TRANSLATE_NOOP(
                 "Phrase",
                 "Words of one length, in any script. Type or paste them, one to a line, perhaps with a weight beside each."),
             .builtIn = builtIn,
             .text =
                 [](const Scene& scene) { return listedText(secretsOf(scene.play.setup.words)); },
             .chosen = [](const Scene& scene) { return builtInName(scene.play.setup.words); }},
         headingsNotice},
        {"items", itemsOption().valueName, itemsOption().help, Scope::Setup, readWordItems,
         loadSecrets, [](const Scene&) { return QJsonValue(); },
         GameOption::TextField{"", [](const Scene&) { return QString(); }}},
        {"allowed", "FILE",
         QT_TRANSLATE_NOOP("Phrase", "word: further words to guess, which are never the secret"),
         Scope::Setup, readAllowed, loadAllowed,
         [](const Scene& scene) { return jsonOfWords({allowedOf(scene.play.setup.words)}); },
         GameOption::ListField{
             .caption = QT_TRANSLATE_NOOP("Phrase", "Further guesses"),
             .hint = QT_TRANSLATE_NOOP(
                 "Phrase",
                 "Words that a strategy may guess, and that are never the secret. This may stay empty."),
             .builtIn = builtIn,
             .text =
                 [](const Scene& scene) {
                     return listedText({allowedOf(scene.play.setup.words)});
                 }},
         headingsNotice},
        {"first", "WORD", QT_TRANSLATE_NOOP("Phrase", "word: every strategy opens with it"),
         Scope::Heading, readFirst,
         [](Scene& scene, const JsonField& json) {
             json.typed([&](const QString& text) { readFirst(scene, text); });
         },
         [](const Scene& scene) {
             const std::u32string& first = scene.play.setup.first;
             return first.empty() ? QJsonValue() : lowerWord(first);
         },
         GameOption::TextField{QT_TRANSLATE_NOOP("Phrase", "Opening"), [](const Scene& scene) {
                                   const std::u32string& first = scene.play.setup.first;
                                   return first.empty() ? QStringLiteral("") : shownWord(first);
                               }}}};
}

} // namespace guesswork
