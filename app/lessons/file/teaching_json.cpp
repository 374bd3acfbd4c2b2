#include "lessons/file/teaching_json.h"

#include "base/text.h"
#include "lessons/file/lesson_names.h"
#include "lessons/file/scene_json.h"
#include "lessons/notes/picture.h"
#include "shared/limits.h"

#include <QJsonArray>

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

/// A list of names, each of which may be a panel or a figure where there is a set for it.
void takeNames(const JsonField& list, std::set<PanelId>* panels, std::set<Figure>* figures) {
    if (!list)
        return;
    list.forEach([&](const JsonField& field) {
        const QString name = field.text().trimmed().toLower();
        QStringList names = figures ? allNames(figureNames) : QStringList();
        if (names.contains(name)) {
            figures->insert(field.oneOf(figureNames));
            return;
        }
        for (const PanelId panel : panels ? allPanels() : std::vector<PanelId>()) {
            if (nameOf(panel) == name) {
                panels->insert(panel);
                return;
            }
            names << nameOf(panel);
        }
        field.refuseName(names);
    });
}

QJsonArray namesOf(const std::set<PanelId>& panels, const std::set<Figure>& figures) {
    QJsonArray names;
    for (const PanelId panel : panels)
        names << nameOf(panel);
    for (const Figure figure : figures)
        names << QString(nameOf(figureNames, figure));
    return names;
}

Subject subjectFrom(const JsonField& json, const Scene& scene) {
    Subject subject;
    if (!json)
        return subject;
    QStringList keys{"strategy", "guess"};
    for (const GameOption& option : scene.play.game->options)
        keys << option.key();
    json.allowKeys(keys);
    Scene trial = scene;
    for (const GameOption& option : scene.play.game->options)
        if (const JsonField field = json[option.key()]) {
            option.load(trial, field); // here, a wrong value is named with its place
            subject.options[QString(option.key())] = field.raw();
        }
    if (const JsonField strategy = json["strategy"])
        subject.strategy = strategy.text().toLower().toStdString();
    try {
        const Scene about = sceneAbout(scene, subject);
        if (const JsonField guess = json["guess"])
            subject.guess = guessFromJson(guess, about);
    } catch (const Error& error) {
        json.refuse(complaintOf(error, trial).sentence);
    }
    return subject;
}

void addSubject(OrderedJson& json, const Subject& subject, const Scene& scene) {
    QJsonObject object = subject.options;
    if (!subject.strategy.empty())
        object["strategy"] = QString::fromStdString(subject.strategy);
    if (subject.guess)
        object["guess"] = valueJson(sceneAbout(scene, subject), Use::Guess, *subject.guess);
    if (!object.isEmpty())
        json.add("with", object);
}

void addText(OrderedJson& json, const char* key, const LocalText& text) {
    if (!text.isEmpty())
        json.add(key, localTextJson(text));
}

QuizChoice choiceFrom(const JsonField& json, const Quiz& quiz, const Scene& scene) {
    if (quiz.quantity)
        json.allowKeys({"text", "why", "value", "with"});
    else
        json.allowKeys({"text", "why", "right"});
    QuizChoice choice;
    choice.text = localTextFromJson(json["text"]);
    choice.why = localTextFromJson(json["why"]);
    choice.subject = subjectFrom(json["with"], scene);
    choice.right = json["right"] && json["right"].flag();
    if (json["value"])
        choice.value = json["value"].decimal();
    if (choice.text.isEmpty())
        json["text"].refuse(Text::tr("Every choice needs a text."));
    if (!quiz.choices.empty() && choice.value.has_value() != quiz.choices.front().value.has_value())
        json["value"].refuse(Text::tr("Give every choice a value, or none."));
    return choice;
}

void takeChoices(const JsonField& list, Quiz& quiz, const Scene& scene) {
    const qsizetype count = list.raw().toArray().size();
    if (count < 2 || count > qsizetype{Quiz::mostChoices})
        list.refuse(Text::tr("It must list two to six choices."));
    list.forEach(
        [&](const JsonField& choice) { quiz.choices.push_back(choiceFrom(choice, quiz, scene)); });
    if (!quiz.quantity && std::ranges::none_of(quiz.choices, &QuizChoice::right))
        list.refuse(
            Text::tr("Mark a choice with \"right\": true, or name the “figure” that decides."));
}

Quiz quizFrom(const JsonField& json, const Scene& scene) {
    QStringList keys{"kind", "with", "hint"};
    json.allowKeys(keys + QStringList{"figure", "answer", "within", "choices"});
    Quiz quiz;
    quiz.kind = json["kind"].oneOf(quizNames);
    const bool isNumber = quiz.kind == Quiz::Kind::Number;
    const bool isChoice = quiz.kind == Quiz::Kind::Choice;
    if (isNumber || isChoice)
        keys << "figure"
             << "within";
    if (isNumber)
        keys << "answer";
    json.allowKeys(isChoice ? keys << "choices" : keys);
    if (const JsonField answer = json["answer"]) {
        quiz.number = answer.decimal();
        if (json["figure"])
            answer.refuse(Text::tr("Give your own “answer” or a “figure”, not both."));
        if (std::abs(*quiz.number) > static_cast<double>(numberBounds.high))
            answer.refuse(Text::tr("It must lie within ±10¹⁵."));
    } else if (isNumber || json["figure"]) {
        quiz.quantity = json["figure"].oneOf(quantityNames);
    }
    quiz.subject = subjectFrom(json["with"], scene);
    quiz.hint = localTextFromJson(json["hint"]);
    if (const JsonField within = json["within"]) {
        quiz.within = within.decimal();
        if (quiz.within < 0)
            within.refuse(Text::tr("It must be 0 or more."));
    }
    if (isChoice)
        takeChoices(json["choices"], quiz, scene);
    if (!canAsk(quiz, scene))
        json["kind"].refuse(
            quiz.kind == Quiz::Kind::Game
                ? Text::tr(
                      "A game needs \"guesser\": \"student\", and a hidden secret or the adversary.")
                : Text::tr(
                      "A guess or a game is asked on the Play page, about the scene's own setup."));
    return quiz;
}

QByteArray quizJson(const Quiz& quiz, const Scene& scene) {
    OrderedJson json;
    json.add("kind", QString(nameOf(quizNames, quiz.kind)));
    if (quiz.quantity)
        json.add("figure", QString(nameOf(quantityNames, *quiz.quantity)));
    if (quiz.number)
        json.add("answer", *quiz.number);
    addSubject(json, quiz.subject, scene);
    if (quiz.within)
        json.add("within", *quiz.within);
    addText(json, "hint", quiz.hint);
    QByteArrayList choices;
    for (const QuizChoice& choice : quiz.choices) {
        OrderedJson entry;
        addText(entry, "text", choice.text);
        if (choice.value)
            entry.add("value", *choice.value);
        addSubject(entry, choice.subject, scene);
        if (choice.right)
            entry.add("right", true);
        addText(entry, "why", choice.why);
        choices << entry.onOneLine();
    }
    if (!choices.isEmpty())
        json.put("choices", "[\n        " + choices.join(",\n        ") + "\n      ]");
    return json.onOneLine();
}

Quiz voteFrom(const JsonField& json) {
    Quiz vote;
    if (json.raw().toString().compare(nameOf(quizNames, vote.kind), Qt::CaseInsensitive) == 0)
        return vote;
    const qsizetype count = json.raw().toArray().size();
    if (count < 2 || count > qsizetype{Quiz::mostChoices})
        json.refuse(Text::tr("It must be “number”, or list two to six choices."));
    vote.kind = Quiz::Kind::Choice;
    json.forEach([&](const JsonField& text) {
        vote.choices.emplace_back().text = localTextFromJson(text);
        if (vote.choices.back().text.isEmpty())
            text.refuse(Text::tr("Every choice needs a text."));
    });
    return vote;
}

QJsonValue voteJson(const Quiz& vote) {
    if (vote.kind == Quiz::Kind::Number)
        return QString(nameOf(quizNames, vote.kind));
    QJsonArray texts;
    for (const QuizChoice& choice : vote.choices)
        texts << localTextJson(choice.text);
    return texts;
}

QByteArray storedPicture(const QString& base64) {
    QByteArray picture = QByteArray::fromBase64(base64.toLatin1());
    checkPicture(picture);
    return picture;
}

} // namespace

QStringList teachingKeys() {
    return {"beginner", "panels",        "hide",     "until_reveal", "question",
            "vote",     "teacher_notes", "markdown", "picture"};
}

void takeTeaching(const JsonField& json, Scene& scene) {
    Visibility& visibility = scene.teaching.visibility;
    visibility.beginner = json["beginner"] && json["beginner"].flag();
    if (json["panels"])
        takeNames(json["panels"], &visibility.panels.emplace(), nullptr);
    takeNames(json["hide"], nullptr, &visibility.omitted);
    if (const JsonField list = json["until_reveal"]) {
        Waiting& waiting = scene.teaching.waiting.emplace();
        takeNames(list, &waiting.panels, &waiting.figures);
    }
    scene.teaching.teacherNotes = localTextFromJson(json["teacher_notes"]);
    if (const JsonField question = json["question"])
        scene.teaching.quiz = quizFrom(question, scene);
    if (const JsonField vote = json["vote"]) {
        if (scene.teaching.quiz)
            vote.refuse(Text::tr("A scene has a “question” or a “vote”, not both."));
        scene.teaching.vote = voteFrom(vote);
    }
    scene.teaching.markdown = json["markdown"] && json["markdown"].flag();
    if (const JsonField picture = json["picture"])
        scene.teaching.picture = picture.typed(storedPicture);
}

void addTeaching(OrderedJson& json, const Scene& scene) {
    const Visibility& visibility = scene.teaching.visibility;
    if (visibility.beginner)
        json.add("beginner", true);
    if (visibility.panels)
        json.add("panels", namesOf(*visibility.panels, {}));
    if (!visibility.omitted.empty())
        json.add("hide", namesOf({}, visibility.omitted));
    if (const std::optional<Waiting>& waiting = scene.teaching.waiting)
        json.add("until_reveal", namesOf(waiting->panels, waiting->figures));
    if (scene.teaching.quiz)
        json.put("question", quizJson(*scene.teaching.quiz, scene));
    if (scene.teaching.vote)
        json.add("vote", voteJson(*scene.teaching.vote));
    addText(json, "teacher_notes", scene.teaching.teacherNotes);
    if (scene.teaching.markdown)
        json.add("markdown", true);
    if (!scene.teaching.picture.isEmpty())
        json.put("picture", '"' + scene.teaching.picture.toBase64() + '"');
}

} // namespace guesswork
