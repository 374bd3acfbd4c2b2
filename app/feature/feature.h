#pragma once

#include "game/scene.h"

#include <span>

namespace guesswork {

struct Catalogue;
struct CommandInput;
class Extension;
struct Host;

/// A folder that adds to the program without being named in it. Any of its parts may be null.
struct Feature {
    /// Makes what it adds to a window.
    std::unique_ptr<Extension> (*join)(Host&) = nullptr;
    void (*addCommands)(Catalogue&) = nullptr;
    AttachmentReader readAttachment = nullptr;
    /// Acts on its options of the window, before that is shown. Throws Failure.
    void (*takeCall)(const Host&, const CommandInput&) = nullptr;
};

using Features = std::span<const Feature>;

/// A lesson file has room for one kind of attachment. Null if no feature has one.
inline AttachmentReader attachmentReaderOf(Features features) {
    for (const Feature& feature : features)
        if (feature.readAttachment)
            return feature.readAttachment;
    return nullptr;
}

struct WindowRequest {
    Scene scene;
    QString lessonPath; ///< opened in place of the scene, unless empty
    bool present = false;
    bool languageGiven = false; ///< it then wins over the stored setting
    const CommandInput* input = nullptr;
};

} // namespace guesswork
