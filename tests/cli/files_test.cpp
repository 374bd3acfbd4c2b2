#include <QTest>

#include "base/files.h"
#include "failure_of.h"
#include "size_limit.h"

#include <QDir>
#include <QTemporaryDir>

#include <sys/stat.h>

using namespace guesswork;

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void aWriteWithNoRoomGivesTheReasonAndKeepsTheOldFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a");
        writeFile(path, "old");
        // Both within and past the size of Qt's buffer.
        for (const qsizetype size : {101, 5'000, 500'000}) {
            for (const rlim_t room : {0U, 100U}) {
                const QString message = failureOf([&] {
                    const SizeLimit limit(room);
                    writeFile(path, QByteArray(size, 'x'));
                });
                VERIFY_SAYS(message, "cannot be written (File too large)");
                QCOMPARE(readFile(path), "old");
                QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden),
                         QStringList{"a"});
            }
        }
    }

    void otherFailuresGiveTheirReasons() {
        const QTemporaryDir folder;
        VERIFY_SAYS(failureOf([&] { writeFile(folder.filePath("no/a"), "new"); }),
                    "(No such file or directory)");
        VERIFY_SAYS(failureOf([&] { writeFile(folder.filePath(QString(300, 'a')), "new"); }),
                    "(File name too long)");
        const QString pipe = folder.filePath("pipe");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        VERIFY_SAYS(failureOf([&] { writeFile(pipe, "new"); }), "is a device or a pipe");
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "files_test.moc"
