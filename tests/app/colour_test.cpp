#include <QTest>

#include "window_driver.h"

#include "games/catalogue.h"
#include "model/scene_edits.h"
#include "widgets/charts/chart_view.h"
#include "widgets/picture_file.h"

#include <QXmlStreamReader>

#include <array>
#include <cmath>
#include <set>

using namespace guesswork;

namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<double, 9>;

// Machado, Oliveira and Fernandes, "A Physiologically-based Model for Simulation of Color Vision
// Deficiency" (2009), at severity 1, on linear RGB.
constexpr Matrix fullSight{1, 0, 0, 0, 1, 0, 0, 0, 1};
constexpr Matrix protanopia{0.152286, 1.052583,  -0.204868, 0.114503, 0.786281,
                            0.099216, -0.003882, -0.048116, 1.051998};
constexpr Matrix deuteranopia{0.367322, 0.860646,  -0.227968, 0.280085, 0.672501,
                              0.047413, -0.011820, 0.042940,  0.968881};
constexpr Matrix tritanopia{1.255528, -0.076749, -0.178779, -0.078411, 0.930809,
                            0.147602, 0.004733,  0.691367,  0.303900};

Triple times(const Matrix& matrix, const Triple& vector) {
    Triple product{};
    for (std::size_t cell = 0; cell < matrix.size(); ++cell)
        product[cell / 3] += matrix[cell] * vector[cell % 3];
    return product;
}

/// In Ottosson's Oklab (2020), where black and white are 1 apart.
Triple seen(const QColor& color, const Matrix& eye) {
    Triple light{color.redF(), color.greenF(), color.blueF()};
    for (double& part : light)
        part = part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    light = times(eye, light);
    for (double& part : light)
        part = std::clamp(part, 0.0, 1.0);
    Triple cones = times({0.4122214708, 0.5363325363, 0.0514459929, 0.2119034982, 0.6806995451,
                          0.1073969566, 0.0883024619, 0.2817188376, 0.6299787005},
                         light);
    for (double& part : cones)
        part = std::cbrt(part);
    return times({0.2104542553, 0.7936177850, -0.0040720468, 1.9779984951, -2.4285922050,
                  0.4505937099, 0.0259040371, 0.7827717662, -0.8086757660},
                 cones);
}

double distance(const QColor& one, const QColor& other, const Matrix& eye) {
    const Triple from = seen(one, eye);
    const Triple to = seen(other, eye);
    return std::hypot(from[0] - to[0], from[1] - to[1], from[2] - to[2]);
}

/// The pairs that some eye sees less than 0.1 apart. About 0.02 can just be noticed.
QString confusable(const std::vector<QColor>& colors) {
    QStringList pairs;
    for (const Matrix& eye : {fullSight, protanopia, deuteranopia, tritanopia})
        for (std::size_t one = 0; one < colors.size(); ++one)
            for (std::size_t other = 0; other < one; ++other)
                if (distance(colors[one], colors[other], eye) < 0.1)
                    pairs << colors[other].name() + '/' + colors[one].name();
    return pairs.join(' ');
}

int pixelsOf(const QImage& image, const QColor& color) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            count += image.pixel(x, y) == color.rgb() ? 1 : 0;
    return count;
}

Scene codeScene() {
    Scene scene = sceneOf({1, 100});
    changeGame(scene, *gameNamed("code"));
    return scene;
}

} // namespace

class ColourTest : public QObject {
    Q_OBJECT

private slots:
    void theSimulationFindsAKnownConfusion() {
        QVERIFY(std::abs(distance(Qt::black, Qt::white, fullSight) - 1) < 1e-4);
        const QColor blue(0x0B66B2U);
        const QColor purple(0x8B3FB8U);
        QVERIFY(distance(blue, purple, fullSight) > 0.15);
        QVERIFY(distance(blue, purple, deuteranopia) < 0.03);
    }

    void everyEyeTellsTheColoursApart() {
        for (const Theme theme : {Theme::Light, Theme::Dark, Theme::Contrast}) {
            const Colors colors = colorsOf(theme);
            QCOMPARE(confusable({colors.orange, colors.blue, colors.grey}), "");
            QCOMPARE(confusable({colors.rivals.begin(), colors.rivals.end()}), "");
            std::vector<QColor> fills{colors.card};
            for (std::size_t rival = 0; rival < colors.rivals.size(); ++rival) {
                fills.push_back(rivalFill(colors, rival));
                for (const QColor& taken : {colors.orange, colors.grey})
                    QVERIFY(distance(colors.rivals[rival], taken, fullSight) > 0.1);
            }
            QCOMPARE(confusable(fills), "");
        }
    }

    void eachMotifLooksDifferentInOneColour() {
        const Look look({});
        std::vector<QImage> pictures;
        for (std::size_t rival = 0; rival < mostRivals; ++rival)
            for (const bool bar : {true, false}) {
                const QImage picture = imageOf({30, 30}, 1, [&](QPainter& painter) {
                    const Canvas canvas(painter, look, 15);
                    painter.fillRect(0, 0, 30, 30, Qt::white);
                    if (bar)
                        paintSwatch(canvas, {5, 15}, Qt::black, motifOf(rival));
                    else
                        paintMark(canvas, {15, 15}, motifOf(rival), Qt::black);
                });
                QCOMPARE(std::ranges::count(pictures, picture), 0);
                pictures.push_back(picture);
            }
    }

    void controlCharactersDoNotBreakAnSvg() {
        const QString words = QString("a\x0B<\x1B&") + QChar(0) + QChar(0xFFFE) + u'b';
        QXmlStreamReader svg(svgOf(
            {200, 50}, [&](QPainter& painter) { painter.drawText(5, 30, words); }, "en"));
        QString text;
        while (!svg.atEnd())
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                text += svg.readElementText();
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QCOMPARE(text.remove(u' '), "a<&b");
    }

    void stripesStayInTheirBarInSvg() {
        const Sandbox folder;
        const Look look({});
        const QRectF bar(20, 10, 12, 70);
        for (const Motif motif : {Motif::Triangle, Motif::Square, Motif::Diamond}) {
            folder.write("bar.svg", pictureBytes(
                                        "bar.svg", {100, 100}, 1,
                                        [&](QPainter& painter) {
                                            paintStripes(Canvas(painter, look, 15), bar, motif,
                                                         Qt::black);
                                        },
                                        "en"));
            QFile file(folder.path("bar.svg"));
            QVERIFY(file.open(QIODevice::ReadOnly));
            int ends = 0;
            for (QXmlStreamReader svg(&file); !svg.atEnd(); svg.readNext())
                for (const QString& point :
                     svg.attributes().value("points").toString().split(' ', Qt::SkipEmptyParts)) {
                    QVERIFY(bar.contains(point.section(',', 0, 0).toDouble(),
                                         point.section(',', 1).toDouble()));
                    ++ends;
                }
            QVERIFY(ends >= 20);
        }
    }

    void eachRivalHasItsOwnMotif() {
        Scene scene = sceneOf({1, 16});
        changePage(scene, Page::Compare);
        scene.play.rivals = {"binary", "random", "linear", "entropy"};
        const WindowDriver ui(scene);
        std::set<Motif> bars;
        for (const Plot::Bars& row : ui.find("histogram").findChild<ChartView*>()->plot().bars)
            bars.insert(row.motif);
        QCOMPARE(bars.size(), mostRivals);
        std::set<Motif> curves;
        for (const Plot::Curve& curve : ui.find("growth").findChild<ChartView*>()->plot().curves)
            if (curve.motif)
                curves.insert(*curve.motif);
        QCOMPARE(curves.size(), mostRivals);
    }

    void scorePegsAreBlackAndWhiteInTheDarkTheme() {
        WindowDriver ui(codeScene(), {.theme = Theme::Dark, .motion = false});
        ui.press({Qt::Key_End, Qt::Key_1, Qt::Key_Left});
        const QImage before = ui.find("board").grab().toImage();
        ui.press(Qt::Key_Right);
        const QImage won = ui.find("board").grab().toImage();
        QVERIFY(pixelsOf(won, Qt::black) > pixelsOf(before, Qt::black) + 200);
        QVERIFY(pixelsOf(won, Qt::white) > 50);
    }

    void theGeneticChartShowsItsColoursInAKey() {
        Scene scene = codeScene();
        changeStrategy(scene, "genetic");
        scene.view.tab = PanelId{"search"};
        scene.view.beat = 3;
        const WindowDriver ui(scene, {.theme = Theme::Dark, .motion = false});
        const Plot& plot = ui.find("search").findChild<ChartView*>()->plot();
        QCOMPARE(plot.xTitle, "gen.");
        QCOMPARE(plot.keys.size(), 2U);
        for (std::size_t row = 0; row < plot.keys.size(); ++row)
            QCOMPARE(plot.keys[row].color, plot.bars[row].color);
    }
};

QTEST_MAIN(ColourTest)
#include "colour_test.moc"
