#pragma once

#include "model/store.h"

namespace guesswork {

/// Hides another secret when the class has seen the hidden one and the game or the player changes.
/// It leaves alone a scene as it is loaded, and strategies that take turns on one secret.
class SecretGuard : public QObject {
public:
    explicit SecretGuard(Store& store);

private:
    /// A secret that the class knows, or knows something of.
    struct Seen {
        Value secret;
        Seed seed;
        bool revealed; ///< its game was played to the end
    };

    void follow();
    bool mustRedraw(const Frame& frame) const;
    void redraw(const Frame& frame, Value seen);

    Store& store_;
    std::optional<Seen> seen_;
    std::shared_ptr<const Scene> before_; ///< the scene that was played before the latest
};

} // namespace guesswork
