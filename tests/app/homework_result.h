#pragma once

#include "handouts/marks/fingerprint.h"

namespace guesswork {

/// A result as the page writes it. `outcomes` has a digit for each question, as TryOutcome numbers
/// it.
inline QString resultOf(quint32 fingerprint, const QString& name, const QString& outcomes,
                        quint32 page = 0) {
    QString bits;
    const auto add = [&](qint64 value, int width) {
        bits += QString::number(value, 2).rightJustified(width, u'0');
    };
    add(page, 25);
    add(fingerprint, 24);
    add(outcomes.size(), 10);
    add(name.toUtf8().size(), 8);
    for (const QChar outcome : outcomes)
        add(outcome.digitValue(), 2);
    for (const char byte : name.toUtf8())
        add(static_cast<unsigned char>(byte), 8);
    bits = bits.leftJustified((bits.size() + 24) / 25 * 25, u'0');
    qint64 check = 1;
    for (const QChar bit : std::as_const(bits))
        check = (2 * check + bit.digitValue()) % 33'554'393;
    add(check, 25);
    QString text =
        QStringLiteral("Guesswork: %1, %2/%3, GW2")
            .arg(name, QString::number(outcomes.count(u'1')), QString::number(outcomes.size()));
    for (qsizetype at = 0; at < bits.size(); at += 5) {
        text += at % 25 == 0 ? "-" : "";
        text += QStringView(u"0123456789ABCDEFGHJKMNPQRSTVWXYZ")[bits.mid(at, 5).toInt(nullptr, 2)];
    }
    return text;
}

} // namespace guesswork
