#include "handouts/marks/result_code.h"

namespace guesswork {
namespace {

constexpr int symbolBits = 5;
constexpr int groupSymbols = 5;
/// The largest prime that a group can hold. It shows every slip in up to four symbols in a row.
constexpr quint32 checkModulus = 33'554'393;

class SymbolReader {
public:
    SymbolReader(QStringView text, qsizetype at) : text_(text), at_(at) {}

    quint32 bits(int count) {
        quint32 value = 0;
        for (; count > 0; --count) {
            if (unread_ == 0) {
                held_ = symbol();
                unread_ = symbolBits;
            }
            value = 2 * value + (held_ >> --unread_ & 1U);
        }
        return value;
    }

    bool passesCheck() {
        unread_ = 0;
        while (symbols_ % groupSymbols != 0)
            symbol();
        const quint32 wanted = check_;
        return bits(groupSymbols * symbolBits) == wanted && isSound();
    }

    bool isSound() const { return sound_; }
    qsizetype at() const { return at_; }

private:
    quint32 symbol() {
        while (sound_ && at_ < text_.size() && !text_[at_].isLetterOrNumber())
            ++at_;
        QChar sign = sound_ && at_ < text_.size() ? text_[at_++].toUpper() : QChar();
        // Whoever copies a code by hand may take a digit for a letter.
        if (sign == u'O')
            sign = u'0';
        else if (sign == u'I' || sign == u'L')
            sign = u'1';
        const qsizetype found = QStringView(u"0123456789ABCDEFGHJKMNPQRSTVWXYZ").indexOf(sign);
        sound_ = found >= 0;
        const auto value = static_cast<quint32>(sound_ ? found : 0);
        check_ = ((check_ << symbolBits) + value) % checkModulus;
        ++symbols_;
        return value;
    }

    QStringView text_;
    qsizetype at_;
    bool sound_ = true;
    int symbols_ = 0;
    quint32 check_ = 1;
    quint32 held_ = 0;
    int unread_ = 0;
};

} // namespace

std::optional<HomeworkResult> readResultCode(QStringView text, qsizetype& at, CodeLayout layout) {
    SymbolReader reader(text, at);
    HomeworkResult result;
    if (layout == CodeLayout::Gw2)
        result.page = reader.bits(25);
    result.fingerprint = reader.bits(24);
    const quint32 questions = reader.bits(10);
    const quint32 nameBytes = reader.bits(8);
    while (reader.isSound() && result.outcomes.size() < questions)
        result.outcomes.push_back(static_cast<TryOutcome>(reader.bits(2)));
    QByteArray name;
    for (quint32 index = 0; reader.isSound() && index < nameBytes; ++index)
        name += static_cast<char>(reader.bits(8));
    if (!reader.passesCheck())
        return {};
    result.name = plainName(QString::fromUtf8(name));
    at = reader.at();
    return result;
}

} // namespace guesswork
