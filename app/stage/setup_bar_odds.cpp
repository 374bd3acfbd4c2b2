#include "stage/setup_bar.h"

#include "base/typed.h"
#include "game/items.h"
#include "model/scene_edits.h"
#include "shared/limits.h"
#include "widgets/notice.h"

#include <QSlider>

#include <cmath>

// The part of the setup bar that sets the odds.
namespace guesswork {
namespace {

enum OddsChoice { Even, Normal, Geometric, Zipf, Typed, Drawn, Picks };

Range weighed(const Scene& scene) {
    return scene.play.game->secretList.numbers(scene.play.setup);
}

bool offersOdds(const Scene& scene) {
    return scene.play.game->takesOdds &&
           Range{1, mostNumbersWithOdds}.contains(weighed(scene).size());
}

int choiceOf(const Scene& scene) {
    const auto kind = static_cast<int>(scene.play.setup.odds.kind);
    return kind + (kind == Typed ? static_cast<int>(scene.play.weightSource) : 0);
}

void changeOdds(Scene& scene, int choice) {
    Setup setup = scene.play.setup;
    const Range range = weighed(scene);
    const auto size = static_cast<double>(range.size());
    setup.odds = {static_cast<OddsKind>(std::min<int>(choice, Typed)),
                  static_cast<double>(range.low - 1) + std::round(0.3 * size),
                  std::max(1.0, std::round(0.08 * size))};
    if (choice >= Typed) {
        setup.odds.weights.assign(range.size(), choice == Drawn ? fullWeight / 5 : 1);
        scene.play.weightSource = choice == Drawn ? WeightSource::Drawn : WeightSource::Typed;
    }
    changeSetup(scene, std::move(setup));
}

QString decimal(double value) {
    return QString::number(value, 'g', QLocale::FloatingPointShortest);
}

} // namespace

void SetupBar::addOdds() {
    auto* choice = new Choice("odds", tr("Secrets are"), [this](const QVariant& value) {
        if (value == Picks)
            emit picksWanted();
        else
            room_.store.edit([&](Scene& scene) { changeOdds(scene, value.toInt()); });
    });
    const Choice::Items items{{tr("Equally likely"), Even},    {tr("Normal"), Normal},
                              {tr("Geometric"), Geometric},    {tr("Zipf"), Zipf},
                              {tr("Typed weights"), Typed},    {tr("Drawn with the mouse"), Drawn},
                              {tr("The class's picks"), Picks}};
    add(tr("Secrets are"), choice, offersOdds, [=](const Scene& scene) {
        // The class's picks are numbers of a range, and take the window to a game of those.
        const bool offersPicks =
            scene.play.game->secretList.mostNames == 0 || choiceOf(scene) == Picks;
        choice->present(offersPicks ? items : items.first(Picks), choiceOf(scene));
    });

    using Ends = std::pair<double, double>;
    addParameter("mean", tr("Mean"), OddsKind::Normal, &Odds::mean, [](Range range) {
        return Ends{static_cast<double>(range.low), static_cast<double>(range.high)};
    });
    addParameter("deviation", tr("Standard deviation"), OddsKind::Normal, &Odds::deviation,
                 [](Range range) {
                     return Ends{0.5, 0.5 + static_cast<double>(range.size()) / 2};
                 });
    addParameter("ratio", tr("Ratio"), OddsKind::Geometric, &Odds::ratio, [](Range) {
        return Ends{0.3, 1.3};
    });
    addParameter("exponent", tr("Exponent"), OddsKind::Zipf, &Odds::exponent, [](Range) {
        return Ends{0, 4};
    });

    auto* weights =
        new Field("weights", tr("Weights"), Field::Kind::Setting, [this](const QString& text) {
            room_.store.edit([&](Scene& scene) {
                Scene changed = scene;
                changed.play.setup.odds.weights = readWeights(text);
                fitToWeights(changed);
                changeSetup(scene, std::move(changed.play.setup));
            });
        });
    weights->setSigns(24, 40);
    add(
        tr("Weights, one per number"), weights,
        [](const Scene& scene) { return offersOdds(scene) && choiceOf(scene) == Typed; },
        [weights](const Scene& scene) {
            weights->setPlaceholderText(QStringLiteral("3, 1, 4, …"));
            weights->present(weightsText(scene.play.setup.odds.weights));
        });
}

void SetupBar::addParameter(const char* name, const QString& caption, OddsKind kind,
                            double Odds::*field,
                            const std::function<std::pair<double, double>(Range)>& sliderEnds) {
    constexpr int notches = 100;
    const auto set = [this, field](double value) {
        room_.store.edit([&](Scene& scene) {
            Setup setup = scene.play.setup;
            setup.odds.*field = value;
            changeSetup(scene, std::move(setup));
        });
    };
    auto* typed = new Field(name, caption, Field::Kind::Setting,
                            [set](const QString& text) { set(readDecimal(text)); });
    auto* slider = new Slider(tr("%1, slider").arg(caption));
    slider->setObjectName(QString(name) + "Slider");
    slider->setRange(0, notches);
    connect(slider, &QSlider::valueChanged, this, [=, this](int notch) {
        const auto [low, high] = sliderEnds(weighed(room_.store.scene()));
        const double grain = high - low >= 99 ? 1 : (high - low > 5 ? 10 : 100);
        attempt(*slider, [&, from = low, to = high] {
            set(std::round(std::lerp(from, to, 1.0 * notch / notches) * grain) / grain);
        });
    });
    auto* both = new QWidget;
    QHBoxLayout* layout = row(both);
    layout->addWidget(typed);
    layout->addWidget(slider);
    add(
        caption, both,
        [kind](const Scene& scene) {
            return offersOdds(scene) && scene.play.setup.odds.kind == kind;
        },
        [=, this](const Scene& scene) {
            const auto [low, high] = sliderEnds(weighed(scene));
            const double along =
                high > low ? (scene.play.setup.odds.*field - low) / (high - low) : 0;
            const QSignalBlocker quiet(slider);
            if (!slider->isSliderDown())
                slider->setValue(qRound(notches * std::clamp(along, 0.0, 1.0)));
            slider->setFixedWidth(look_.px(8));
            typed->present(decimal(scene.play.setup.odds.*field));
        });
}

} // namespace guesswork
