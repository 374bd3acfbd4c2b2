#pragma once

#include <QCoreApplication>

namespace guesswork {

/// Gives tr() to code outside a QObject: Text::tr("…").
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

} // namespace guesswork
