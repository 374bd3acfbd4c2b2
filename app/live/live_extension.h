#pragma once

#include "live/marks/class_marks.h"
#include "live/phones/phones.h"

namespace guesswork::live {

class ClassBar;

/// Joins a live class to a window.
class LiveExtension : public Extension {
    Q_OBJECT

public:
    explicit LiveExtension(Host& host);

    LiveClass& liveClass() { return live_; }
    Phones& phones() { return phones_; }
    /// Starts a class with phones at ADDRESS:PORT, or if that is empty where GUESSWORK_LIVE says,
    /// or else on the likeliest network. Returns the address to join. Throws Failure.
    QString serve(const QString& place);

    void build(WindowContent& content) override;
    void fillMenu(Menu which, QMenu& menu) override;
    void start(const QString& /*file*/) override { marks_.offerRecovery(); }
    bool hasUnsavedWork() const override { return marks_.areUnsaved(); }
    void whenSafe(const std::function<void()>& then) override { marks_.whenSafe(then); }
    bool isBusy() const override { return live_.isBusy() || phones_.isBusy() || marks_.isBusy(); }

private:
    /// Where no phone can be served, the class goes on without them.
    void invite();
    void fillClassMenu(QMenu& menu);

    Host& host_;
    LiveClass live_;
    Phones phones_;
    ClassMarks marks_;
    ClassBar* bar_ = nullptr;
    QAction* invitation_ = nullptr;
};

} // namespace guesswork::live
