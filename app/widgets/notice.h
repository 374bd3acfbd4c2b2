#pragma once

#include <QString>

#include <functional>

class QWidget;

// Mistakes are answered in place, beside their cause, with no message box in front of a class.
namespace guesswork {

enum class Tone { Mistake, Done };

/// Shows plain text beside the panel or bar that holds a control, under a window's top bars, or in
/// a strip of its own at the foot of a dialog. It is read out, and fades by itself.
void showNotice(QWidget& near, const QString& text, Tone tone = Tone::Mistake);
void clearNotice(QWidget& near);
bool hasNotice(const QWidget& near);

/// Runs an action; if it throws Failure, shows why and returns false.
bool attempt(QWidget& near, const std::function<void()>& action);

} // namespace guesswork
