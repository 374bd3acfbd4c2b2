#pragma once

#include "panels/board.h"

#include <string>

namespace guesswork {

/// The list's symbols, each with the best colour that it has had. Where they are too many, as in
/// Chinese, it has only those that were tried, and types nothing.
class Keyboard {
public:
    explicit Keyboard(const BoardInput& input);

    /// What has been typed on it so far.
    std::u32string draft() const;
    /// For a room of this width, with keys of up to `pitch`.
    double height(double width, double pitch) const;
    void paint(const Canvas& canvas, const QRectF& room, std::vector<BoardSpot>& spots) const;

private:
    BoardSpot spotOf(const QRectF& place, char32_t key) const;

    const BoardInput& input_;
    std::vector<std::u32string> rows_;
    std::u32string keys_; ///< those that type
};

} // namespace guesswork
