#include "command/console.h"

#include "base/failure.h"
#include "base/text.h"
#include "command/text_table.h"

#include <cerrno>
#include <cstring>
#include <ostream>

namespace guesswork {
void Console::print(const QByteArray& bytes) const {
    errno = 0;
    if (!out.write(bytes.data(), bytes.size()).flush())
        refuseData(
            Text::tr(
                "The output could not be written (%1). Check where it goes, and that the disk has room.")
                .arg(QString::fromLocal8Bit(std::strerror(errno != 0 ? errno : EIO))));
}

void Console::tell(const QString& message) const {
    err << "guesswork: " << message.toStdString() << std::endl;
}

ProgressLine::ProgressLine(const Console& console, std::chrono::milliseconds quietFor)
    : console_(console), due_(std::chrono::steady_clock::now() + quietFor) {}

ProgressLine::~ProgressLine() {
    if (width_ > 0)
        console_.err << '\r' << std::string(width_, ' ') << '\r' << std::flush;
}

Task ProgressLine::task() {
    if (!console_.showsProgress)
        return {};
    return {{}, [this](double shareDone) {
                show([=] {
                    return Text::tr("Working… %1%").arg(static_cast<int>(100 * shareDone), 3);
                });
            }};
}

void ProgressLine::show(const std::function<QString()>& line) {
    const std::unique_lock lock(mutex_, std::try_to_lock);
    const auto now = std::chrono::steady_clock::now();
    if (!lock || now < due_)
        return;
    due_ = now + std::chrono::milliseconds(100);
    const QString text = line();
    width_ = std::max(width_, displayWidth(text));
    console_.err << '\r' << text.toStdString() << std::string(width_ - displayWidth(text), ' ')
                 << std::flush;
}

} // namespace guesswork
