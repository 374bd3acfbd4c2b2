#include "base/failure.h"

#include <QCoreApplication>

namespace guesswork {

QString Fault::message() const {
    try {
        std::rethrow_exception(thrown);
    } catch (const Failure& failure) {
        return failure.message();
    } catch (const std::bad_alloc&) {
        return QCoreApplication::translate(
            "Failure", "There is not enough memory for that. Try a smaller game.");
    } catch (const std::exception& error) {
        return QCoreApplication::translate("Failure", "That could not be worked out: %1")
            .arg(error.what());
    }
}

void refuseCall(const QString& message) {
    throw Failure(Failure::Kind::BadCall, message);
}

void refuseData(const QString& message) {
    throw Failure(Failure::Kind::BadData, message);
}

} // namespace guesswork
