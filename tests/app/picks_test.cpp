#include <QTest>

#include "window_driver.h"

#include "../cli/workbook.h"
#include "picks/picks_dialog.h"
#include "picks/sheets/sheet_text.h"

#include <QClipboard>
#include <QPlainTextEdit>
#include <QTableView>

using namespace guesswork;
using namespace Qt;

namespace {

QString picksMessage(WindowDriver& ui) {
    waitUntil([&] { return !ui.find<PicksDialog>().isBusy(); });
    return ui.find<QLabel>("picksMessage").text();
}

void paste(WindowDriver& ui, const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    ui.click("picksText");
    ui.press(Key_V, ControlModifier);
}

/// All that the dialog shows, with a line for each row.
QString shownText(WindowDriver& ui) {
    QString text = picksMessage(ui) + ui.find<QPlainTextEdit>("picksText").toPlainText();
    for (const QComboBox* box : ui.find<PicksDialog>().findChildren<QComboBox*>()) {
        for (int item = 0; item < box->count(); ++item)
            text += box->itemText(item);
    }
    const QAbstractItemModel& rows = *ui.find<QTableView>("picksRows").model();
    for (int row = 0; row < rows.rowCount(); ++row) {
        for (int column = 0; column < rows.columnCount(); ++column)
            text += (column == 0 ? '\n' : '|') + rows.index(row, column).data().toString();
    }
    return text;
}

void goToCell(WindowDriver& ui, int row, int column) {
    picksMessage(ui);
    auto& table = ui.find<QTableView>("picksRows");
    ui.clickAt(*table.viewport(), table.visualRect(table.model()->index(row, column)).center());
}

} // namespace

class PicksTest : public QObject {
    Q_OBJECT

private slots:
    void pastedPicksRaceBinarySearch() {
        WindowDriver ui(sceneOf({1, 10}, 10));
        ui.choose("odds", "The class's picks");
        QVERIFY(!ui.find("usePicks").isEnabled());
        paste(ui, "7\n7\n7\n3\n");
        COMPARE_HAS(picksMessage(ui), "Picks read: 4. Different numbers: 2.");
        ui.click("racePicks");
        QCOMPARE(ui.frame().figures->analyses.at(0).mean, 1.25);
        QCOMPARE(ui.frame().figures->analyses.at(1).mean, 3.75);
        ui.press(Key_End);
        QCOMPARE(ui.line().position()->found(), 10);
    }

    void droppedPicksAreCheckedFirst() {
        WindowDriver ui(sceneOf({1, 10}));
        const Scene before = ui.scene();
        WindowDriver::dropFile(ui.window, ui.folder.write("bad.csv", "name,pick\nAnn,7\nBo,70\n"));
        COMPARE_HAS(picksMessage(ui), "Rows to mend or skip: 1.");
        QVERIFY(!ui.find("usePicks").isEnabled() && ui.scene() == before);
        WindowDriver::dropFile(ui.find<PicksDialog>(),
                               ui.folder.write("class.csv", "name;age;pick\nAnn;9;2\nBo;8;2\n"));
        COMPARE_HAS(picksMessage(ui), "Several columns could hold the picks");
        ui.choose("column", "pick (2, 2…)");
        COMPARE_HAS(picksMessage(ui), "Picks read: 2.");
        ui.click("usePicks");
        QVERIFY(!ui.shown<PicksDialog>());
        QCOMPARE(ui.frame().setup().odds.weights.at(1), 2.0);
        QCOMPARE(ui.find<Choice>("odds").currentText(), "The class's picks");
    }

    void rowsAreMendedAndSkippedInPlace() {
        WindowDriver ui(sceneOf({1, 10}));
        WindowDriver::dropFile(
            ui.window,
            ui.folder.write("c.csv", "Name,Pick\nA,7\nB,three\nC,2.5\nD,12\nE,5\nF,9\nMax,12\n"));
        COMPARE_HAS(shownText(ui), "\n3|(words)|Not a number\n4|2.5|Not a whole number\n"
                                   "5|12|Outside the range 1–10\n1|(words)|Left out as a heading\n"
                                   "2|7|Counted");
        goToCell(ui, 0, 1);
        ui.press(Key_3);
        ui.press(Key_Return);
        COMPARE_HAS(shownText(ui), "\n3|3|Counted\n4|");
        for (const int row : {5, 7}) {
            goToCell(ui, row, 0);
            ui.press(Key_Space);
        }
        ui.enter("picksTo", "12");
        COMPARE_HAS(shownText(ui), "\n6|5|Skipped\n7|9|Counted\n8|12|Counted");
        QVERIFY(!ui.find("usePicks").isEnabled());
        ui.click("skipBad");
        COMPARE_HAS(picksMessage(ui), "Picks read: 5.");
        ui.click("usePicks");
        QCOMPARE(ui.scene().play.setup.odds.weights,
                 (std::vector<double>{0, 0, 1, 0, 0, 0, 1, 0, 1, 0, 0, 2}));
    }

    void namesAreShownOnlyWhenAsked() {
        WindowDriver ui;
        ui.choose("odds", "The class's picks");
        for (const char* text :
             {"Zoe: 7\nZoe: pi\nZoe has none\n3. Zoe\nZoe 4", "Zoe,pi\nZoe,7\nLee,Zoe,3\nZoe,4",
              "Zoe,Zoe\n7,9", "Zoe 9:01\n7\nZoe 9:02\n8", "7 Zoe 8 9", "Ann: 7\nBo: Zoe",
              "Name,Pick\nAnn,7\nBo,Zoe", "Ann,Zoe,Zoe\nBo,5,7\nCy,9,2"}) {
            paste(ui, text);
            QVERIFY2(!shownText(ui).contains("Zoe"), qPrintable(shownText(ui)));
        }
        ui.click("showNames");
        COMPARE_HAS(shownText(ui), "Zoe");
        paste(ui, "Zoe: 7");
        QVERIFY(!shownText(ui).contains("Zoe"));
    }

    void anEncodingCanBeChosen() {
        WindowDriver ui;
        WindowDriver::dropFile(ui.window, ui.folder.write("c.csv", "A,5\nB,2\n\xBA\xCF\xBC\xC6,7"));
        COMPARE_HAS(picksMessage(ui), "Row 3 does not decode");
        QVERIFY(!ui.find("usePicks").isEnabled());
        if (!isKnownEncoding("gb18030"))
            QSKIP("This Qt was built without ICU.");
        ui.choose("encoding", "Simplified Chinese (GBK)");
        COMPARE_HAS(shownText(ui), "3|7|Left out as a total");
        QVERIFY(!picksMessage(ui).contains("does not decode"));
    }

    void aSheetCanBeChosenAndARowInDoubtCounted() {
        WindowDriver ui(sceneOf({1, 4}));
        WindowDriver::dropFile(
            ui.window,
            ui.folder.write("c.xlsx", workbookOfSheets({{"A", "1\n~2\n1\n1"},
                                                        {"B", "Ann 3\nMay 4\nBo 3\nCy 3"}})));
        COMPARE_HAS(shownText(ui), "Other sheets may hold picks too.");
        COMPARE_HAS(shownText(ui), "\n2|2|Left out, since the workbook hides it");
        ui.choose("worksheet", "B");
        COMPARE_HAS(shownText(ui), "\n2|4|Not written as the other picks are");
        goToCell(ui, 0, 0);
        ui.press(Key_Space);
        COMPARE_HAS(picksMessage(ui), "Picks read: 4.");
        ui.click("usePicks");
        QCOMPARE(ui.scene().play.setup.odds.weights, (std::vector<double>{0, 0, 3, 1}));
    }

    void wordsBecomeTheItemsOfAGameThatHasThem() {
        WindowDriver ui(Scene(*gameNamed("twenty")));
        WindowDriver::dropFile(ui.window,
                               ui.folder.write("c.csv", "Name,Pet\nA,cat\nB,dog\nC,Cat"));
        COMPARE_HAS(picksMessage(ui), "Picks read: 3. Different answers: 2.");
        QVERIFY(!shownText(ui).contains("dog"));
        ui.click("usePicks");
        QCOMPARE(ui.scene().play.items, (QStringList{"cat", "dog"}));
        QCOMPARE(ui.scene().play.setup.odds.weights, (std::vector<double>{2, 1}));

        WindowDriver::dropFile(ui.window,
                               ui.folder.write("s.csv", "Sign,Count\n\" \",2\nT,1\nt,3"));
        COMPARE_HAS(picksMessage(ui), "Items with a weight: 3.");
        ui.click("usePicks");
        QCOMPARE(ui.scene().play.items, (QStringList{"␣", "T", "t"}));

        ui.choose("odds", "The class's picks");
        paste(ui, "1 3 3");
        picksMessage(ui);
        ui.click("usePicks");
        QVERIFY(ui.scene().play.game == gameNamed("twenty") && ui.scene().play.items.isEmpty());
        QCOMPARE(ui.scene().play.setup.odds.weights, (std::vector<double>{1, 0, 2}));
    }

    void aWorkbookMayHoldWeights() {
        WindowDriver ui(sceneOf({1, 3}));
        WindowDriver::dropFile(
            ui.window,
            ui.folder.write("c.xlsx", workbookOf("<row><c><v>3</v></c><c><v>0.5</v></c></row>"
                                                 "<row><c><v>1</v></c><c><v>2</v></c></row>")));
        picksMessage(ui);
        ui.choose("column", "As weights: Column 2 (0.5, 2…)");
        COMPARE_HAS(shownText(ui), "1|3|0.5|Counted");
        ui.click("usePicks");
        QCOMPARE(ui.scene().play.setup.odds.weights, (std::vector<double>{2, 0, 0.5}));
    }
};

QTEST_MAIN(PicksTest)
#include "picks_test.moc"
