#include "programs/confinement/confinement.h"

#include "base/text.h"

namespace guesswork {

QString unconfinedText() {
    return Text::tr(
        "Unconfined, a program can read and change your files and use the network. Run only code that you trust.");
}

} // namespace guesswork
