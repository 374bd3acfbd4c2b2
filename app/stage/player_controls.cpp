#include "stage/player_controls.h"

#include "game/scores.h"
#include "model/scene_edits.h"
#include "stage/setup_bar.h"

namespace guesswork {
namespace {

void addGuesserChoice(SetupBar& bar, Classroom& room) {
    const QString student = QStringLiteral("student");
    const QString predict = QStringLiteral("predict");
    const QString caption = SetupBar::tr("Who guesses");
    auto* choice = new Choice("guesser", caption, [=, &room](const QVariant& value) {
        if (value == student)
            room.conductor.setGuesser(Guesser::Student);
        else if (value == predict)
            room.conductor.setGuesser(Guesser::Predict);
        else
            room.store.edit(
                [&](Scene& scene) { changeStrategy(scene, value.toString().toStdString()); });
    });
    bar.add(
        caption, choice, [](const Scene& scene) { return scene.view.page == Page::Play; },
        [=](const Scene& scene) {
            const Play& play = scene.play;
            Choice::Items items;
            for (const StrategyInfo& info : play.game->strategies)
                items.emplace_back(strategyTitle(scene, info.name), QString::fromUtf8(info.name));
            items.emplace_back(SetupBar::tr("A student"), student);
            if (play.guesser == Guesser::Ai)
                items.emplace_back(SetupBar::tr("Let the class predict the AI"), predict);
            choice->present(
                items,
                play.guesser == Guesser::Student ? student : QString::fromStdString(play.strategy),
                play.game->rareStrategies);
        });
}

void addResponderChoice(SetupBar& bar, Store& store) {
    constexpr int ownSecret = -1;
    const QString caption = SetupBar::tr("Who answers");
    auto* choice = new Choice("responder", caption, [&bar, &store](const QVariant& value) {
        if (value == ownSecret) {
            emit bar.secretWanted();
            return;
        }
        store.edit([&](Scene& scene) {
            scene.play.responder = static_cast<Responder>(value.toInt());
            restart(scene);
        });
    });
    bar.add(
        caption, choice, [](const Scene&) { return true; },
        [=](const Scene& scene) {
            const Play& play = scene.play;
            Choice::Items items{
                {play.game->words.labels(scene).hidden, static_cast<int>(Responder::Hidden)}};
            if (scene.view.page == Page::Play)
                items.emplace_back(SetupBar::tr("The class"), static_cast<int>(Responder::Class));
            if (play.game->offers(Responder::Adversary))
                items.emplace_back(SetupBar::tr("The adversary"),
                                   static_cast<int>(Responder::Adversary));
            items.emplace_back(SetupBar::tr("A secret that I type…"), QVariant(ownSecret));
            const bool asked = scene.view.page == Page::Play || play.responder != Responder::Class;
            choice->present(items, static_cast<int>(asked ? play.responder : Responder::Hidden));
        });
}

} // namespace

void addPlayerControls(SetupBar& bar, Classroom& room) {
    addGuesserChoice(bar, room);
    addResponderChoice(bar, room.store);
}

} // namespace guesswork
