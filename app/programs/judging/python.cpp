#include "programs/judging/python.h"

#include <QCoreApplication>

namespace guesswork {

QString unconfinedText() {
    return QCoreApplication::translate(
        "Programs",
        "Programs run unconfined here: they can read and change your files and use the network. Run only code that you trust. On Linux, a working bubblewrap confines them.");
}

} // namespace guesswork
