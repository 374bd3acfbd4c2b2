#pragma once

#include <QByteArrayList>

#include <vector>

namespace guesswork {

/// One of the program's readers, with what must hold of anything that it accepts.
struct FuzzedReader {
    QByteArray name;
    /// Throws Failure to refuse the bytes. Any other exception is a bug.
    void (*read)(const QByteArray& bytes);
    /// Good inputs, from which to mutate.
    QByteArrayList samples;

    /// False if the bytes are refused, which takes a message.
    bool accepts(const QByteArray& bytes) const;
};

std::vector<FuzzedReader> fuzzedReaders();

} // namespace guesswork
