#pragma once

#include "programs/judging/judgement.h"

#include <QSet>
#include <QStringList>

namespace guesswork {

/// Takes a student's name out of code and out of what the code prints. A name becomes "___" and a
/// student number zeros, so masked code still runs.
class NameMask {
public:
    /// Takes the student's name and the names of their files, without endings.
    explicit NameMask(const QStringList& names = {});

    QString operator()(const QString& text) const;
    Judgement operator()(Judgement judgement) const;
    Trace operator()(Trace trace) const;

private:
    void add(QString name);

    QSet<QString> spelled_; ///< in lower case, with no accents or spaces
    QStringList chinese_;   ///< longest first
};

} // namespace guesswork
