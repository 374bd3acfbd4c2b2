#pragma once

#include "game/panel_id.h"
#include "guesswork/game.h"

#include <QByteArray>

#include <memory>

namespace guesswork {

struct Classroom;
class JsonField;
class Look;
class OwnPage;
struct Play;
struct Scene;
struct StrategyInfo;

/// What a feature adds to a scene beside its game, such as a student's program. It has a page and a
/// timeline of its own, and may race on the Compare page. It never changes once it is in a scene.
class Attachment {
public:
    virtual ~Attachment() = default;

    virtual bool equals(const Attachment& other) const = 0;
    virtual Count lastBeat() const = 0;
    /// Where a lesson's reveal takes its timeline.
    virtual Count beatOfReveal() const = 0;
    /// The game that it plays, where it brings its own.
    virtual std::optional<Setup> ownGame() const = 0;
    /// Itself as a strategy named attachedRival; null if it cannot play that game.
    virtual const StrategyInfo* rival(const Play& play) const = 0;
    /// The panels of its page that a lesson can name, each with its title in a menu.
    virtual std::vector<std::pair<PanelId, QString>> panels() const = 0;
    /// For a lesson file; empty if there is nothing to keep.
    virtual QByteArray json(const Scene& scene) const = 0;
    /// For a picture. In the window, the feature brings the page itself.
    virtual std::unique_ptr<OwnPage> makePage(Classroom& room, const Look& look) const = 0;
};

/// May be null. Two are equal if their attachments are.
struct AttachmentPtr : std::shared_ptr<const Attachment> {
    bool operator==(const AttachmentPtr& other) const {
        return get() == other.get() || (*this && other && get()->equals(*other));
    }
};

/// Reads what Attachment::json() wrote, given the scene's setup, or makes an empty attachment of a
/// missing field. Throws Failure. It is null if no feature has attachments.
using AttachmentReader = AttachmentPtr (*)(const JsonField&, const Scene&);

/// Among the rivals of the Compare page, this name stands for the attachment.
constexpr std::string_view attachedRival = "program";

} // namespace guesswork
