#pragma once

#include "widgets/look.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QTimer>

#include <functional>

// Controls that take the focus from the Tab key but not from a click, so that Space keeps stepping.
namespace guesswork {

enum class Scale { Small, Normal, Large };

class Button : public QPushButton {
    Q_OBJECT

public:
    /// `name` identifies it to tests; a null action leaves it to a menu.
    Button(const char* name, const QString& text, std::function<void()> action,
           Scale scale = Scale::Normal);
    void setStrong(bool strong);
    /// For a button that shows only a sign.
    Button* explained(const QString& meaning);

protected:
    bool event(QEvent* event) override;
};

class Choice : public QComboBox {
    Q_OBJECT

public:
    using Items = QList<std::pair<QString, QVariant>>;

    Choice(const char* name, const QString& title, std::function<void(const QVariant&)> action,
           Scale scale = Scale::Normal);
    /// The items with a `rare` value wait behind a last one, "More…", unless one of them is
    /// current.
    void present(const Items& offered, const QVariant& current, const QVariantList& rare = {});

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }
    void showPopup() override;
    void hidePopup() override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showMore();

    Items offered_;
    Items items_; ///< those of them that are listed
    bool listsAll_ = false;
};

/// A line of text that is read on Enter. The action throws Failure to refuse it.
class Field : public QLineEdit {
    Q_OBJECT

public:
    enum class Kind {
        Setting, ///< shows a value, and is also read when the focus leaves it
        Entry,   ///< empties once read, and leaves the stepping keys alone while empty
    };

    Field(const char* name, const QString& title, Kind kind,
          std::function<void(const QString&)> action, Scale scale = Scale::Normal);
    /// Shows the setting's value, unless that would wipe out what is being typed.
    void present(const QString& value);
    /// Shows a value that has just been read.
    void settle(const QString& value);
    void setSigns(int least, int most);
    /// An empty entry then keeps the letter keys from the window's shortcuts.
    void setTakesLetters(bool takes) { takesLetters_ = takes; }
    void commit();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    void revert();
    void setWrong(bool wrong);
    /// A refused text stays red only as long as a notice may say why.
    void forgive();

    Kind kind_;
    std::function<void(const QString&)> action_;
    QString value_;
    QTimer whileWrong_;
    bool takesLetters_ = false;
    int leastSigns_ = 4;
    int mostSigns_ = 22;
};

class Slider : public QSlider {
    Q_OBJECT

public:
    explicit Slider(const QString& title);

    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
};

// When a control is hidden or disabled, these give its focus to the window rather than to the next
// control, which would then take the Space key.
void showControl(QWidget* control, bool shown);
void enableControl(QWidget* control, bool enabled);

/// Keeps the arrow keys and Enter from the window's shortcuts, for a view that has the focus.
void claimArrows(QEvent& event);

/// A popup swallows the event that would tell its control that the pointer has left.
void forgetHover(QWidget& control);

/// Sets a property that the style sheet reads.
void setStyleFlag(QWidget& widget, const char* flag, bool on);

/// A control under its small caption.
QWidget* captioned(const QString& caption, QWidget* control);

} // namespace guesswork
