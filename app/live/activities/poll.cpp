#include "live/activities/poll.h"

#include "base/format.h"
#include "base/numeral.h"
#include "base/text.h"
#include "game/scores.h"
#include "lessons/questions/right_numbers.h"

#include <QRegularExpression>

namespace guesswork::live {
namespace {

Value readChoice(const QString& text, std::size_t choices) {
    static const QRegularExpression letter(
        QStringLiteral(R"(^(?:我?[选選])?\P{L}*([A-Z])[^\p{L}\d]*$)"));
    const QString found =
        letter.match(text.normalized(QString::NormalizationForm_KC).toUpper()).captured(1);
    for (std::size_t index = 0; index < choices; ++index)
        if (found == rivalLetter(index))
            return static_cast<Value>(index);
    refuseCall(Text::tr("“%1” is not a choice. They go from A to %2.")
                   .arg(excerpt(text), rivalLetter(choices - 1)));
}

Feedback feedbackOn(const Given& given, const AnswerKey& key, const Language& language) {
    if (const auto* number = std::get_if<double>(&given))
        return key.checkNumber(*number, language);
    const Value value = std::get<Value>(given);
    return key.quiz().kind == Quiz::Kind::Choice
               ? key.checkChoice(static_cast<std::size_t>(value), language)
               : key.checkGuess(value, language);
}

} // namespace

Poll::Poll(Scene scene, Purpose purpose) : Activity(std::move(scene)), purpose_(purpose) {}

Quiz::Kind Poll::kind() const {
    const Quiz* asked = scene().teaching.asked();
    return asked ? asked->kind : Quiz::Kind::Guess;
}

std::optional<Range> Poll::line() const {
    return kind() == Quiz::Kind::Guess
               ? scene().play.game->notation.typedNumbers(scene().play.setup)
               : std::nullopt;
}

QString Poll::label(const Given& given) const {
    if (const auto* number = std::get_if<double>(&given))
        return ownNumberText(*number);
    const Value value = std::get<Value>(given);
    return kind() == Quiz::Kind::Choice ? rivalLetter(static_cast<std::size_t>(value))
                                        : guessLabel(scene(), value);
}

Given Poll::read(const QString& text) const {
    if (kind() == Quiz::Kind::Number)
        return readFigure(text);
    return kind() == Quiz::Kind::Choice ? readChoice(text, scene().teaching.asked()->choices.size())
                                        : readGuess(scene(), text);
}

Votes Poll::votes(std::size_t round) const {
    Votes votes = rounds_[round].hands;
    for (const auto& [student, given] : rounds_[round].answers)
        ++votes[given];
    return votes;
}

Given Poll::mostPopular() const {
    const Votes all = votes(rounds_.size() - 1);
    return std::ranges::max_element(all, {}, &Votes::value_type::second)->first;
}

std::optional<Given> Poll::answerOf(StudentId student) const {
    const Round& round =
        isOpen() || rounds_.back().answers.contains(student) ? rounds_.back() : rounds_.front();
    const auto found = round.answers.find(student);
    return found == round.answers.end() ? std::nullopt : std::optional(found->second);
}

const Verdict* Poll::verdictOn(const Given& given) const {
    const auto found = verdicts_.find(given);
    return isRevealed() && found != verdicts_.end() && found->second ? &*found->second : nullptr;
}

std::map<StudentId, TryOutcome> Poll::outcomes() const {
    std::map<StudentId, TryOutcome> outcomes;
    for (const Round& round : rounds_)
        for (const auto& [student, given] : round.answers) {
            const auto judged = verdicts_.find(given);
            if (judged == verdicts_.end() || !judged->second)
                continue;
            const bool right = judged->second->right;
            const auto [outcome, isFirst] =
                outcomes.try_emplace(student, right ? TryOutcome::Right : TryOutcome::Wrong);
            if (!isFirst && right && outcome->second == TryOutcome::Wrong)
                outcome->second = TryOutcome::RightLater;
        }
    return outcomes;
}

void Poll::take(StudentId student, const QString& text, Count /*turn*/) {
    if (rounds_.back().answers.contains(student))
        return;
    const Given given = read(text);
    rounds_.back().answers.emplace(student, given);
    judge(given);
    emit heard(student);
}

Hands Poll::takeHands(const QString& text) {
    const Quiz* asked = scene().teaching.asked();
    Hands hands = readHands(text, {[this](const QString& answer) { return read(answer); },
                                   kind() != Quiz::Kind::Number && !line(),
                                   asked ? std::ssize(asked->choices) : 0});
    rounds_.back().hands = hands.votes;
    for (const auto& [given, count] : hands.votes)
        judge(given);
    emit heard(0);
    return hands;
}

void Poll::forget(StudentId student) {
    for (Round& round : rounds_)
        round.answers.erase(student);
}

void Poll::showSpread() {
    if (rounds_.size() > 1 && answered() == 0)
        rounds_.pop_back();
    Activity::showSpread();
}

void Poll::reopen() {
    rounds_.emplace_back();
    startRound();
    Activity::reopen();
}

void Poll::judge(const Given& given) {
    if (!scene().teaching.quiz)
        return;
    if (!key_ && verdicts_.empty())
        workOutKey();
    if (!verdicts_.try_emplace(given).second || !key_)
        return;
    later(
        [given, key = key_](const Task&) {
            return Verdict::of(
                [&](const Language& language) { return feedbackOn(given, *key, language); });
        },
        [this, given](const Verdict& verdict) {
            verdicts_[given] = verdict;
            if (isRevealed())
                emit changed();
            else
                emit heard(0);
        });
}

void Poll::workOutKey() {
    later([asked = scene()](const Task& task) { return std::make_shared<AnswerKey>(asked, task); },
          [this](const std::shared_ptr<AnswerKey>& key) {
              key_ = key;
              // The right choice is marked also where nobody has taken it.
              auto waiting = std::exchange(verdicts_, {});
              for (Value index = 0; index < std::ssize(key->quiz().choices); ++index)
                  waiting.try_emplace(index);
              for (const auto& [given, verdict] : waiting)
                  judge(given);
          });
}

} // namespace guesswork::live
