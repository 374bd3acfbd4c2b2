#include "programs/judging/python.h"

#include <QCoreApplication>

namespace guesswork {

Confinement findConfinement(const Task& task) {
    if (findPython({}, task).isConfined())
        return {Confinement::Kind::Bubblewrap};
    return {.whyNot = unconfinedText()};
}

QString unconfinedText() {
    return QCoreApplication::translate(
        "Programs",
        "Programs run unconfined here: they can read and change your files and use the network. Run only code that you trust. On Linux, a working bubblewrap confines them.");
}

} // namespace guesswork
