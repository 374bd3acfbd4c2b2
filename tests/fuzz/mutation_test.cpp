#include <QTest>

#include "readers.h"

#include <QRandomGenerator>

using namespace guesswork;

namespace {

QByteArray mutated(QByteArray bytes, const QByteArrayList& samples, QRandomGenerator& random) {
    const QByteArrayList pieces{"0",    "9",  "-", ",",    ".",     ";",
                                "\"",   "\n", "%", "e308", "e-320", "99999999999999999999",
                                "null", "[]", "²"};
    const auto below = [&](qsizetype end) { return random.bounded(static_cast<int>(end)); };
    for (int changes = 1 + below(3); changes > 0; --changes) {
        const QByteArray& other = samples[below(samples.size())];
        const qsizetype start = below(other.size());
        const QByteArrayList choices{{},
                                     QByteArray(1, static_cast<char>(below(256))),
                                     pieces[below(pieces.size())],
                                     other.mid(start, below(20))};
        const qsizetype at = below(bytes.size() + 1);
        const qsizetype removed = below(3);
        bytes = bytes.left(at) + choices[below(choices.size())] + bytes.mid(at + removed);
    }
    return bytes;
}

} // namespace

class MutationTest : public QObject {
    Q_OBJECT

private slots:
    void damagedInputIsReadOrRefused_data() {
        QTest::addColumn<FuzzedReader>("reader");
        for (const FuzzedReader& reader : fuzzedReaders())
            QTest::newRow(reader.name) << reader;
    }

    void damagedInputIsReadOrRefused() {
        QFETCH(FuzzedReader, reader);
        QRandomGenerator random(1);
        int accepted = 0;
        int refused = 0;
        for (const QByteArray& sample : std::as_const(reader.samples)) {
            QVERIFY2(reader.accepts(sample), sample);
            for (int round = 0; round < 500; ++round) {
                const QByteArray bytes = mutated(sample, reader.samples, random);
                try {
                    ++(reader.accepts(bytes) ? accepted : refused);
                } catch (const std::exception& broken) {
                    QFAIL(QByteArray(broken.what() + (": " + bytes.toPercentEncoding())));
                }
            }
        }
        QVERIFY(accepted > 0);
        QVERIFY(refused > 0);
    }
};

QTEST_GUILESS_MAIN(MutationTest)
#include "mutation_test.moc"
