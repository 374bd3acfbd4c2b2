#include "stage/odds_controls.h"

#include "base/text.h"
#include "base/typed.h"
#include "game/items.h"
#include "model/scene_edits.h"
#include "shared/limits.h"
#include "stage/setup_bar.h"
#include "widgets/notice.h"

#include <QSlider>

#include <cmath>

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

/// A field and a slider for one number of a kind of odds.
void addOddsParameter(SetupBar& bar, Store& store, const Look& look, const char* name,
                      const QString& caption, OddsKind kind, double Odds::*field,
                      const std::function<std::pair<double, double>(Range)>& sliderEnds) {
    constexpr int notches = 100;
    const auto set = [&store, field](double value) {
        store.edit([&](Scene& scene) {
            Setup setup = scene.play.setup;
            setup.odds.*field = value;
            changeSetup(scene, std::move(setup));
        });
    };
    auto* typed = new Field(name, caption, Field::Kind::Setting,
                            [set](const QString& text) { set(readDecimal(text)); });
    auto* slider = new Slider(Text::tr("%1, slider").arg(caption));
    slider->setObjectName(QString(name) + "Slider");
    slider->setRange(0, notches);
    QObject::connect(slider, &QSlider::valueChanged, &bar, [=, &store](int notch) {
        const auto [low, high] = sliderEnds(weighed(store.scene()));
        const double grain = high - low >= 99 ? 1 : (high - low > 5 ? 10 : 100);
        attempt(*slider, [&, from = low, to = high] {
            set(std::round(std::lerp(from, to, 1.0 * notch / notches) * grain) / grain);
        });
    });
    bar.add(
        caption, bar.sideBySide(typed, slider),
        [kind](const Scene& scene) {
            return offersOdds(scene) && scene.play.setup.odds.kind == kind;
        },
        [=, &look](const Scene& scene) {
            const auto [low, high] = sliderEnds(weighed(scene));
            const double along =
                high > low ? (scene.play.setup.odds.*field - low) / (high - low) : 0;
            const QSignalBlocker quiet(slider);
            if (!slider->isSliderDown())
                slider->setValue(qRound(notches * std::clamp(along, 0.0, 1.0)));
            slider->setMinimumWidth(look.px(3));
            typed->present(decimal(scene.play.setup.odds.*field));
        });
}

} // namespace

void addOddsControls(SetupBar& bar, Store& store, const Look& look) {
    auto* choice =
        new Choice("odds", Text::tr("Secrets are"), [&bar, &store](const QVariant& value) {
            if (value == Picks)
                emit bar.picksWanted();
            else
                store.edit([&](Scene& scene) { changeOdds(scene, value.toInt()); });
        });
    const Choice::Items items{
        {Text::tr("Equally likely"), Even},    {Text::tr("Normal"), Normal},
        {Text::tr("Geometric"), Geometric},    {Text::tr("Zipf"), Zipf},
        {Text::tr("Typed weights"), Typed},    {Text::tr("Drawn with the mouse"), Drawn},
        {Text::tr("The class's picks"), Picks}};
    bar.add(Text::tr("Secrets are"), choice, offersOdds, [=](const Scene& scene) {
        choice->present(items, choiceOf(scene), {Geometric, Zipf, Typed});
    });

    using Ends = std::pair<double, double>;
    addOddsParameter(
        bar, store, look, "mean", Text::tr("Mean"), OddsKind::Normal, &Odds::mean, [](Range range) {
            return Ends{static_cast<double>(range.low), static_cast<double>(range.high)};
        });
    addOddsParameter(bar, store, look, "deviation", Text::tr("Standard deviation"),
                     OddsKind::Normal, &Odds::deviation, [](Range range) {
                         return Ends{0.5, 0.5 + static_cast<double>(range.size()) / 2};
                     });
    addOddsParameter(bar, store, look, "ratio", Text::tr("Ratio"), OddsKind::Geometric,
                     &Odds::ratio, [](Range) {
                         return Ends{0.3, 1.3};
                     });
    addOddsParameter(bar, store, look, "exponent", Text::tr("Exponent"), OddsKind::Zipf,
                     &Odds::exponent, [](Range) {
                         return Ends{0, 4};
                     });

    auto* weights = new Field("weights", Text::tr("Weights"), Field::Kind::Setting,
                              [&store](const QString& text) {
                                  store.edit([&](Scene& scene) {
                                      Scene changed = scene;
                                      changed.play.setup.odds.weights = readWeights(text);
                                      fitToWeights(changed);
                                      changeSetup(scene, std::move(changed.play.setup));
                                  });
                              });
    weights->setSigns(24, 40);
    weights->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    bar.add(
        Text::tr("Weights"), weights,
        [](const Scene& scene) { return offersOdds(scene) && choiceOf(scene) == Typed; },
        [weights](const Scene& scene) {
            weights->setPlaceholderText(QStringLiteral("3, 1, 4, …"));
            weights->present(weightsText(scene.play.setup.odds.weights));
        });
}

} // namespace guesswork
