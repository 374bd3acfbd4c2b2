#include "feature/handout.h"

namespace guesswork {

HandoutFiles Handout::makeNow(const Task& task, Failure::Kind blame) {
    try {
        while (!work_.isEmpty()) {
            work_.takeNext()(task.silent())();
            task.report(progress_);
        }
        return finish();
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception&) {
        throw Failure(blame, explain({std::current_exception()}));
    }
}

QString keyNameFor(const QString& name) {
    return QString(name).insert(name.lastIndexOf(u'.'), u"-key");
}

} // namespace guesswork
