#pragma once

#include "base/json_field.h"
#include "game/scene.h"

// One scene of a lesson file.
namespace guesswork {

/// The result has passed validate(). Throws Failure, naming the key at fault.
Scene sceneFromJson(const JsonField& json, AttachmentReader readAttachment);
LocalText localTextFromJson(const JsonField& json);

/// The game that waits behind the attachment's page gives way to the attachment's own.
Scene inGameOfAttachment(Scene scene);
/// Only what differs from the defaults, a key to a line, indented to stand in the list of scenes.
QByteArray sceneJson(const Scene& shown);
QJsonValue localTextJson(const LocalText& text);

/// A guess of several parts is a list of them, which is typed as "a+b".
Value guessFromJson(const JsonField& field, const Scene& scene);

} // namespace guesswork
