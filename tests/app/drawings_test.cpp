// Every text that is drawn can be read: in all games, lessons and languages, on a projector and on
// a phone. One row runs alone as `games:liar` or `lessons:13`. With GUESSWORK_PICTURES set to a
// regular expression, the pictures whose names match it are saved, and so are those with a fault.
#include "drawn_faults.h"
#include "game_rows.h"
#include "window_driver.h"

#include "handouts/homework/panel_pictures.h"
#include "handouts/lesson_handout.h"
#include "model/scene_edits.h"
#include "model/work_out.h"

#include <QFileInfo>
#include <QRegularExpression>

using namespace guesswork;

namespace {

// In pixels, as the manual's limits state them.
constexpr int leastOnAProjector = 12;
constexpr int leastOnAPhone = 11;
constexpr double phoneWidth = 364; ///< the page shrinks a picture that is wider

/// A still lacks the window's row of menus, whose height is taken off.
StillLayout windowLayout() {
    return {.parts = StillLayout::Parts::Window,
            .size = {1280, 720 - 30},
            .em = Look::emFor({1280, 720}),
            .isForHandout = false};
}

/// Collects the faults of many pictures, each kind of fault once.
class Inspector {
public:
    void inspect(const Still& still, bool isPhone, const QString& name) {
        if (!isPhone) {
            inspect(still.look(), still.size(), still.drawingOf(), leastOnAProjector, 0, name);
            return;
        }
        // The page sets the panels' headings, and all code, as text of its own.
        for (Panel* panel : still.panels())
            if (panel->id() != PanelId::Rule)
                inspect(still.look(), panel->size(), still.drawingOf(panel),
                        qRound(leastOnAPhone * panel->width() / phoneWidth), panel->body().top(),
                        name + " phone " + panel->objectName());
    }

    void verify() const {
        for (const QString& fault : faults_)
            qWarning().noquote() << fault;
        QVERIFY(pictures_ > 0);
        QVERIFY2(faults_.isEmpty(), qPrintable(faults_.mid(0, 4).join('\n')));
    }

private:
    void inspect(const Look& look, QSize size, const Drawing& drawing, int leastPixels, double top,
                 const QString& name) {
        static const QRegularExpression figures("[0-9][0-9.,]*");
        ++pictures_;
        QList<QRectF> places;
        for (const DrawnFault& fault : drawnFaults(look, size, drawing, leastPixels)) {
            const QString kind = QString(fault.what).remove(figures) + QString::number(leastPixels);
            if ((fault.place.isNull() || fault.place.bottom() > top) &&
                kinds_.insert(kind).second) {
                faults_ << name + ": a text " + fault.what;
                places << fault.place;
            }
        }
        if (!wanted_.pattern().isEmpty() && (!places.isEmpty() || name.contains(wanted_)))
            imageOf(size, 1, [&](QPainter& painter) {
                drawing(painter);
                painter.setPen(Qt::magenta);
                painter.setBrush(Qt::NoBrush);
                for (const QRectF& place : places)
                    painter.drawRect(place.adjusted(-3, -3, 3, 3));
            }).save(name + ".bmp");
    }

    QRegularExpression wanted_{qEnvironmentVariable("GUESSWORK_PICTURES")};
    std::set<QString> kinds_;
    QStringList faults_;
    int pictures_ = 0;
};

class InspectedLesson : public LessonHandout {
public:
    InspectedLesson(const Lesson& shown, bool isPhone, const Language& language,
                    Inspector& inspector)
        : LessonHandout(shown,
                        isPhone ? phoneLayout(Theme::Light)
                                : StillLayout{.parts = StillLayout::Parts::Presentation,
                                              .isForHandout = false},
                        language),
          isPhone_(isPhone), inspector_(inspector) {
        addScenes(isPhone ? 2 : 4);
        work_.runAll({});
    }

    HandoutFiles finish() override { return {}; }

private:
    void write(const LessonStill& still) override {
        step_ = still.opensScene ? 0 : step_ + 1;
        const QString name =
            QString("%1.%2 %3 %4")
                .arg(QTest::currentDataTag(), QString::number(sceneIndex() + 1),
                     still.endsScene ? QString("end") : QString::number(step_), language_.code());
        still_.show(still.frame, still.played,
                    [this, name] { inspector_.inspect(still_, isPhone_, name); });
    }

    bool isPhone_;
    Inspector& inspector_;
    int step_ = 0;
};

/// The game as each of its entries in the list opens it, and with uneven odds.
std::vector<Scene> openingsOf(const GameUi& game) {
    std::vector<Scene> scenes;
    for (const Variant& variant : game.variants) {
        changeSetup(scenes.emplace_back(game), game, variant.setup);
        if (variant.furnish)
            variant.furnish(scenes.back());
    }
    if (scenes.empty())
        scenes.emplace_back(game);
    if (const Range numbers = game.secretList.numbers(game.usual); game.takesOdds) {
        Setup setup = game.usual;
        setup.odds = {.kind = OddsKind::Normal,
                      .mean = static_cast<double>(numbers.midpoint()),
                      .deviation = static_cast<double>(numbers.size()) / 5};
        changeSetup(scenes.emplace_back(game), setup);
    }
    return scenes;
}

bool canPlay(const Scene& scene) {
    try {
        validate(scene);
        return true;
    } catch (const Error&) {
        return false;
    }
}

struct GameView {
    QString name;
    Frame frame;
    Played played;
};

/// What a class is shown of a game, from its first guess to a race.
void addViews(std::vector<GameView>& views, const QString& prefix, Scene opening) {
    opening.play.seed = 3;
    const auto add = [&](const QString& name, Count beat, const SceneEdit& edit = {},
                         Count games = 0) {
        Scene scene = opening;
        if (edit)
            edit(scene);
        scene.view.beat = beat;
        const Frame frame = workOut(scene, views.empty() ? Frame() : views.back().frame, {});
        views.push_back({prefix + ' ' + name, frame, playRepeats(frame, games, {})});
    };
    add("start", 1);
    add("middle", 5);
    add("end", finalBeat, {}, 20);
    const std::vector<Move> moves = views.back().frame.scene->play.moves;
    const auto byHand = [&](Scene& scene) {
        changeGuesser(scene, Guesser::Student);
        scene.play.moves = moves;
        for (Move& move : scene.play.moves)
            move.byHand = true;
    };
    add("student", 2, byHand);
    add("review", finalBeat, [&](Scene& scene) {
        byHand(scene);
        scene.view.tab = PanelId::Review;
    });
    for (const PanelId panel : {PanelId::Board, PanelId::Tree, PanelId::Entropy})
        add("large " + nameOf(panel), 3, [=](Scene& scene) { scene.view.enlarged = panel; });
    for (const OwnPanel& panel : opening.play.game->panels)
        for (const StrategyInfo& info : opening.play.game->strategies) {
            Scene scene = opening;
            scene.play.strategy = info.name;
            if (!panel.isOffered(scene) || !canPlay(scene))
                continue;
            scene.view.tab = panel.id;
            add(nameOf(panel.id), 3, [&](Scene& shown) { shown = scene; });
            scene.view.enlarged = panel.id;
            add("large " + nameOf(panel.id), 3, [&](Scene& shown) { shown = scene; });
            break;
        }
    add(
        "race", 6, [](Scene& scene) { changePage(scene, Page::Compare); }, 20);
}

} // namespace

class DrawingsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QApplication::setStyle("Fusion"); }

    void eachKindOfFaultIsFound() {
        const Look look({});
        const auto faults = drawnFaults(
            look, {300, 300},
            [&](QPainter& painter) {
                const Canvas canvas(painter, look, look.em());
                const Type type{1, Qt::black};
                canvas.cover({0, 0, 300, 300}, Qt::white);
                canvas.leaveOut("gone");
                canvas.label({100, 20}, "fine", type);
                canvas.label({100, 50}, "tiny", {0.6, Qt::black});
                canvas.label({295, 80}, "outside", type);
                canvas.text({100, 100, 30, 20}, "W W W W W W", type);
                canvas.label({100, 140}, "one", type);
                canvas.label({110, 145}, "two", type);
                canvas.line({50, 170}, {150, 170}, Qt::black);
                canvas.box({80, 160, 40, 20}, Qt::white);
                canvas.label({100, 170}, "line", type);
                canvas.label({100, 200}, "box", type);
                canvas.box({100, 190, 50, 20}, Qt::blue);
                canvas.label({100, 230}, "under", type);
                canvas.box({50, 220, 100, 20}, Qt::black);
            },
            10);
        QStringList found;
        for (const DrawnFault& fault : faults)
            found << fault.what.section("W", 0, 0);
        QCOMPARE(found,
                 QStringList({"is missing: “gone”", "is 9 px high: “tiny”", "is cut: “outside”",
                              "is cut: “", "overlaps “two”: “one”", "lies on an edge: “line”",
                              "lies on an edge: “box”", "is hidden: “under”"}));
    }

    void theWindowHasTheRoomOfItsStill() {
        WindowDriver ui;
        ui.window.resize(1280, 720);
        ui.settle();
        WorkQueue work;
        Still still(windowLayout(), ui.language, work);
        still.show(workOut(ui.scene(), {}, {}), {}, [] {});
        work.runAll({});
        const int spare = ui.window.content().grid().height() - still.content()->grid().height();
        QVERIFY2(spare >= 0 && spare < 8, qPrintable(QString::number(spare)));
    }

    void games_data() { addGameRows(); }
    void games() {
        QFETCH(QString, game);
        Inspector inspector;
        Language language;
        for (const QString& code : Language::codes()) {
            language.use(code);
            std::vector<GameView> views;
            int count = 0;
            for (const Scene& opening : openingsOf(*gameNamed(game)))
                addViews(views, game + QString::number(++count), opening);
            for (const bool isPhone : {false, true}) {
                WorkQueue work;
                Still still(isPhone ? phoneLayout(Theme::Light) : windowLayout(), language, work);
                for (const GameView& view : views)
                    if (!isPhone || !view.frame.scene->view.enlarged)
                        still.show(view.frame, view.played, [&, name = view.name + ' ' + code] {
                            inspector.inspect(still, isPhone, name);
                        });
                work.runAll({});
            }
        }
        inspector.verify();
    }

    void lessons_data() {
        QTest::addColumn<QString>("path");
        for (const QString& path : shippedLessons())
            QTest::newRow(qPrintable(QFileInfo(path).fileName().left(2))) << path;
    }
    void lessons() {
        QFETCH(QString, path);
        const Lesson lesson = readLesson(path);
        Inspector inspector;
        Language language;
        for (const QString& code : Language::codes()) {
            language.use(code);
            for (const bool isPhone : {false, true})
                const InspectedLesson inspected(lesson, isPhone, language, inspector);
        }
        inspector.verify();
    }
};

QTEST_MAIN(DrawingsTest)
#include "drawings_test.moc"
