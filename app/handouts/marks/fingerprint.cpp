#include "handouts/marks/fingerprint.h"

#include "lessons/file/scene_json.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QtEndian>

#include <algorithm>

namespace guesswork {
namespace {

/// A lesson that comes with the program, whose questions were mended but kept their number and
/// order. Pages made from it before are still out with students.
struct Edition {
    quint32 earlier;
    quint32 now;
};
constexpr Edition earlierEditions[] = {
    {4694911, 15320114}, // 01-halving
    {9387546, 9033734},  // 07-why-log-n
    {16091365, 5486278}, // 10-dynamic-programming
    {3662428, 8174693},  // 11-information
};

/// The scene with nothing but what decides its question's answer.
Scene questionAlone(const Scene& shown, const QString& language) {
    const Scene scene = inGameOfAttachment(shown);
    Scene asked(*scene.play.game);
    asked.play = scene.play;
    asked.play.rivals = scene.play.game->rivals;
    asked.view.beat = scene.view.beat;
    asked.teaching.lastBeat = scene.teaching.lastBeat;
    Quiz& quiz = asked.teaching.quiz.emplace(*scene.teaching.quiz);
    quiz.hint.clear();
    for (QuizChoice& choice : quiz.choices) {
        const QString text = choice.text.value(language, choice.text.values().value(0));
        choice.text = {{QString(), quiz.quantity ? QString() : text}};
        choice.why.clear();
    }
    return asked;
}

/// With the choices as they are worded in one language, or else in the first that they have.
quint32 fingerprintIn(const Lesson& lesson, const QString& language) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Scene& scene : lesson.scenes) {
        if (scene.teaching.quiz)
            hash.addData(QJsonDocument::fromJson(sceneJson(questionAlone(scene, language)))
                             .toJson(QJsonDocument::Compact));
    }
    return qFromBigEndian<quint32>(hash.result().constData()) >> 8;
}

/// Each language in which the choices that count are worded, with how many are.
std::map<QString, Count> languagesOfChoices(const Lesson& lesson) {
    std::map<QString, Count> languages{{QStringLiteral("en"), 0}};
    for (const Scene& scene : lesson.scenes) {
        if (!scene.teaching.quiz || scene.teaching.quiz->quantity)
            continue;
        for (const QuizChoice& choice : scene.teaching.quiz->choices)
            for (const QString& language : choice.text.keys())
                ++languages[language];
    }
    return languages;
}

} // namespace

quint32 questionsFingerprint(const Lesson& lesson) {
    // The most complete language is the one that further translating leaves as it is.
    const std::map<QString, Count> languages = languagesOfChoices(lesson);
    const auto fullest =
        std::ranges::max_element(languages, {}, [](const auto& entry) { return entry.second; });
    return fingerprintIn(lesson, fullest->first);
}

std::set<quint32> acceptedFingerprints(const Lesson& lesson) {
    std::set<quint32> accepted;
    for (const auto& entry : languagesOfChoices(lesson))
        accepted.insert(fingerprintIn(lesson, entry.first));
    for (const Edition& edition : earlierEditions) {
        if (accepted.contains(edition.now))
            accepted.insert(edition.earlier);
    }
    return accepted;
}

} // namespace guesswork
