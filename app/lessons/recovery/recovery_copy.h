#pragma once

#include "base/files.h"
#include "game/scene.h"

#include <QDateTime>

#include <memory>

namespace guesswork {

/// An unsaved lesson in the user's data folder or the browser's storage. It belongs to this object
/// while that lives, and is abandoned once it or its program has ended. Reading and writing throw
/// Failure.
class RecoveryCopy {
public:
    struct Content {
        Lesson lesson;
        FileVersion origin; ///< the file that the lesson was last read from or saved to
    };

    /// A new one, with nothing stored yet.
    RecoveryCopy();
    ~RecoveryCopy();
    /// The newest first.
    static std::vector<std::shared_ptr<RecoveryCopy>> takeAbandoned();

    void write(const Content& content);
    Content read(AttachmentReader readAttachment) const;
    QDateTime time() const;
    void remove();
    /// Keeps it where takeAbandoned() does not look. Returns the name that it has there.
    QString setAside();

private:
    /// Keeps other windows from taking the copy.
    struct Claim;

    explicit RecoveryCopy(const QString& name);

    QString name_;
    std::unique_ptr<Claim> claim_;
};

} // namespace guesswork
