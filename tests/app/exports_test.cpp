#include <QTest>

#include "../cli/size_limit.h"
#include "pdf_reading.h"
#include "window_driver.h"

#include "model/work_out.h"
#include "stage/transport_bar.h"
#include "widgets/picture_file.h"

#include <QClipboard>
#include <QMessageBox>
#include <QProcess>
#include <QProgressBar>
#include <QXmlStreamReader>

#include <csignal>
#include <cstring>

#include <sys/resource.h>

using namespace guesswork;
using namespace Qt;

namespace {

QByteArray exported(WindowDriver& ui, const QStringList& item, const QString& name) {
    ui.command("export", item);
    ui.nameFile(ui.folder.path(name));
    return readFile(ui.folder.path(name));
}

/// Does not wait, and takes a path in a missing folder, which the dialog itself would refuse.
void startExport(WindowDriver& ui, const QStringList& item, const QString& path) {
    ui.command("export", item);
    auto& dialog = ui.find<QFileDialog>();
    emit dialog.fileSelected(path);
    dialog.reject();
}

const QStringList worksheet{"A worksheet", "The same for all"};
constexpr rlim_t tinyLimit = 8;
constexpr const char* lastWeek = "what was saved last week";

} // namespace

class ExportsTest : public QObject {
    Q_OBJECT

private slots:
    void anSvgIsVectorAndNotesStayText() {
        const QString note = "<b>x</b> & <script>y</script> font-family=\"z\"";
        WindowDriver ui(sceneOf({1, 15}));
        ui.press(Key_D, ControlModifier);
        WindowDriver::typeOver(ui.find("sceneNote"), note);
        ui.click("close");
        QXmlStreamReader svg(exported(ui, {"Save a picture", "The whole window"}, "window.svg"));
        QMap<QString, int> elements;
        QString text;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement)
                ++elements[svg.name().toString()];
            text += svg.text();
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QVERIFY(elements["path"] > 50 && elements["text"] > 50);
        QCOMPARE(elements["image"], 0);
        QCOMPARE(elements["b"] + elements["script"], 0);
        QVERIFY(text.contains(note));
    }

    void picturesGoToFilesAndTheClipboard() {
        WindowDriver ui;
        const QImage png =
            QImage::fromData(exported(ui, {"Save a picture", "Decision tree"}, "tree.png"), "PNG");
        QCOMPARE(ui.notice(), "Saved tree.png.");
        QCOMPARE(png.size(), 2 * ui.find("tree").size());
        QVERIFY(!png.allGray());
        ui.command("export", {"Copy a picture", "Decision tree"});
        QImage copied = QGuiApplication::clipboard()->image();
        copied.setDevicePixelRatio(1);
        QCOMPARE(copied.convertToFormat(QImage::Format_RGB32),
                 png.convertToFormat(QImage::Format_RGB32));
        const QByteArray pdf = exported(ui, {"Save a picture", "What each guess"}, "chart.pdf");
        QCOMPARE(pagesOf(pdf), 1);
        QVERIFY(!pdf.contains("/Subtype /Image"));
    }

    void aGameAHistogramAndATreeAreExported() {
        Scene scene = sceneOf({1, 3}, 3);
        scene.view.repeats = {30, 0, SecretOrder::Each};
        WindowDriver ui(scene);
        QCOMPARE(pagesOf(exported(ui, {"More", "The game as a PDF"}, "game.pdf")), 5);
        QCOMPARE(ui.frame().beat(), 0);
        const QString dot = exported(ui, {"More", "The tree as DOT"}, "tree.dot");
        COMPARE_HAS(dot, "n0 [label=\"2\"]");
        COMPARE_HAS(dot, "n0 -> n2 [label=\"higher\"]");
        ui.press(Key_R);
        waitUntil([&] { return !ui.room.repeats.isRunning(); });
        QCOMPARE(exported(ui, {"More", "The histogram"}, "games.csv"),
                 "score,binary\n1,10\n2,20\n");
    }

    void anSvgNamesFallbackFonts() {
        WindowDriver ui(sceneOf({1, 3}));
        for (const auto& [language, chinese] :
             {std::pair{"en", "Microsoft YaHei"}, {"zh_TW", "Microsoft JhengHei"}}) {
            WindowContent& screen = ui.window.content();
            QXmlStreamReader svg(svgOf(screen.size(), screen.drawingOf(nullptr), language));
            QMap<QString, QString> genericByFirst;
            while (!svg.atEnd()) {
                if (svg.readNext() != QXmlStreamReader::StartElement || svg.name() != u"text")
                    continue;
                const QString families = svg.attributes().value("font-family").toString();
                COMPARE_HAS(families, chinese);
                genericByFirst[families.section(", ", 0, 0)] = families.section(", ", -1);
            }
            QCOMPARE(genericByFirst["'Inter'"], "sans-serif");
            QCOMPARE(genericByFirst["'DejaVu Sans Mono'"], "monospace");
        }
    }

    void chineseInAPdfCanBeSearched_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("words");
        QTest::newRow("simplified") << "zh_CN"
                                    << "二分比大小长页见门户一～";
        QTest::newRow("traditional") << "zh_TW"
                                     << "二分比大小長頁見門戶一～";
        QTest::newRow("a font with one glyph") << "zh_CN"
                                               << "大";
    }
    void chineseInAPdfCanBeSearched() {
        QFETCH(QString, language);
        QFETCH(QString, words);
        const Look look({Theme::Light, 15, false, language});
        for (const QFont::Weight weight : {QFont::Normal, QFont::Bold}) {
            PdfBook book({400, 100});
            book.addPage([&](QPainter& painter) {
                Canvas(painter, look, 15).label({200, 50}, words, {1, black, weight});
            });
            QCOMPARE(textOfPdf(book.finish()).trimmed(), words);
        }
    }

    void aLongExportShowsProgressAndCanBeCancelled() {
        Scene scene = sceneOf({1, 120}, 120);
        scene.play.strategy = "linear";
        WindowDriver ui(scene);
        const QString path = ui.folder.path("game.pdf");
        startExport(ui, {"More", "The game as a PDF"}, path);
        const auto percent = [&] {
            const auto* bar = ui.shown<QProgressBar>();
            return bar ? bar->value() : 0;
        };
        waitUntil([&] { return percent() > 0; });
        const int first = percent();
        ui.tap(Key_Space);
        waitUntil([&] { return percent() > first && ui.frame().beat() == 1; });
        QCOMPARE(ui.find<Button>("cancel").text(), "Cancel the export");
        ui.click("cancel");
        COMPARE_HAS(ui.notice(), "cancelled");
        QVERIFY(!ui.shown<QProgressBar>());
        QCOMPARE(pagesOf(exported(ui, worksheet, "sheet.pdf")), 1);
        QVERIFY(!QFile::exists(path));
    }

    void aCancelledWorksheetOrTreeIsNeverWritten() {
        WindowDriver ui;
        for (const auto& [item, name] :
             {std::pair{worksheet, "sheet.pdf"}, {{"More", "The tree as DOT"}, "tree.dot"}}) {
            startExport(ui, item, ui.folder.path(name));
            // These end too soon for the button to appear.
            emit ui.window.content().transportBar().exportCancelled();
            ui.settle();
            COMPARE_HAS(ui.notice(), "cancelled");
            QVERIFY(!QFile::exists(ui.folder.path(name)));
        }
    }

    void aGameOfTooManyPagesIsRefused() {
        Scene scene = sceneOf({1, 125}, 125);
        scene.play.strategy = "linear";
        WindowDriver ui(scene);
        startExport(ui, {"More", "The game as a PDF"}, ui.folder.path("game.pdf"));
        ui.settle();
        COMPARE_HAS(ui.notice(), "251 pages, and the most is 250");
        QVERIFY(!QFile::exists(ui.folder.path("game.pdf")));
    }

    void aFailedExportSaysWhyAndKeepsTheOldFile() {
        WindowDriver ui(sceneOf({1, 3}, 2));
        ui.room.repeats.show(playRepeats(ui.room.store.frame(), 1, {}));
        const QStringList picture{"Save a picture", "Candidates"};
        for (const auto& [item, name] : {std::pair{picture, "a.png"},
                                         {picture, "a.svg"},
                                         {picture, "a.pdf"},
                                         {{"More", "The game as a PDF"}, "game.pdf"},
                                         {worksheet, "sheet.pdf"},
                                         {{"More", "The histogram"}, "a.csv"},
                                         {{"More", "The tree as DOT"}, "a.dot"}}) {
            const QString path = ui.folder.write(name, lastWeek);
            ui.command("export", item);
            ui.nameFile(path);
            {
                const SizeLimit limit(tinyLimit);
                ui.click(*ui.find<QMessageBox>().button(QMessageBox::Yes));
            }
            COMPARE_HAS(ui.notice(), name);
            COMPARE_HAS(ui.notice(), std::strerror(EFBIG));
            QVERIFY(!ui.notice().contains("Saved"));
            QCOMPARE(readFile(path), lastWeek);
            QCOMPARE(QDir().entryList({name + QString("*")}), QStringList{name});
        }
        startExport(ui, picture, ui.folder.path("gone/a.png"));
        ui.settle();
        COMPARE_HAS(ui.notice(), std::strerror(ENOENT));
    }

    void aFailedRenderSaysWhyAndKeepsTheOldFile() {
        const Sandbox folder;
        for (const char* name : {"a.png", "a.svg", "a.pdf"}) {
            const QString path = folder.write(name, lastWeek);
            QProcess program;
            // As after `ulimit -f`.
            program.setChildProcessModifier([] {
                std::signal(SIGXFSZ, SIG_DFL);
                const rlimit limit{tinyLimit, tinyLimit};
                setrlimit(RLIMIT_FSIZE, &limit);
            });
            program.start(QCoreApplication::applicationDirPath() + "/../guesswork",
                          {"render", "--view", "rule", "--json", "--lang", "en", "-o", path});
            program.waitForFinished(-1);
            QCOMPARE(program.exitStatus(), QProcess::NormalExit);
            QCOMPARE(program.exitCode(), 1);
            const QString message = program.readAllStandardError();
            COMPARE_HAS(message, std::strerror(EFBIG));
            QCOMPARE(program.readAllStandardOutput(), "");
            QCOMPARE(readFile(path), lastWeek);
            QCOMPARE(QDir().entryList({name + QString("*")}), QStringList{name});
        }
    }
};

QTEST_MAIN(ExportsTest)
#include "exports_test.moc"
