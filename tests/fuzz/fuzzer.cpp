#include "readers.h"

#include <QDir>
#include <QFile>

#include <algorithm>
#include <cstdint>

namespace guesswork {
namespace {

const FuzzedReader& chosenReader() {
    static const FuzzedReader reader = [] {
        const std::vector<FuzzedReader> readers = fuzzedReaders();
        const auto found = std::ranges::find(readers, qgetenv("READER"), &FuzzedReader::name);
        if (found == readers.end())
            qFatal("Set READER to one of the names in fuzzedReaders().");
        return *found;
    }();
    return reader;
}

void writeSamples(const QDir& corpus) {
    for (int index = 0; const QByteArray& sample : chosenReader().samples) {
        QFile file(corpus.filePath(QStringLiteral("sample-%1").arg(++index)));
        if (!file.open(QFile::WriteOnly) || file.write(sample) < 0)
            qFatal("The corpus folder cannot be written to.");
    }
}

} // namespace
} // namespace guesswork

extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    if (const QString last = (*argv)[*argc - 1]; QFileInfo(last).isDir())
        guesswork::writeSamples(last);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    guesswork::chosenReader().accepts(
        QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}
