#include "panels/rule_panel.h"

#include "game/scores.h"
#include "widgets/controls.h"

#include <algorithm>

namespace guesswork {
namespace {

/// With its support if all fits. Of a long rule that does not, the lines around the lit one.
RuleText partInView(const RuleText& rule, qsizetype room) {
    constexpr qsizetype fewest = 6;
    if (!rule.support.isEmpty() && rule.support.size() + rule.lines.size() < room)
        return {rule.support + QStringList{QString()} + rule.lines,
                rule.support.size() + 1 + rule.lit};
    const qsizetype shown = std::min(rule.lines.size(), std::max(room, fewest));
    const qsizetype first =
        std::clamp<qsizetype>(rule.lit - shown / 2, 0, rule.lines.size() - shown);
    return {rule.lines.mid(first, shown), rule.lit - first};
}

} // namespace

RulePanel::RulePanel(Classroom& room, const Look& look,
                     const std::vector<const OwnPanel*>& ownPanels)
    : Panel(PanelId::Rule, room, look),
      language_(new Choice(
          "ruleLanguage", tr("Language of the rule"),
          [this](const QVariant& name) {
              room_.store.edit(
                  [&](Scene& scene) { scene.view.ruleLanguage = name.toString().toStdString(); });
          },
          Scale::Small)) {
    setObjectName("rule");
    addTool(language_);
    const auto addSwitch = [this](PanelId panel, const QString& text) {
        const QByteArray name(panel.name.data(), std::ssize(panel.name));
        auto* button = new Button(
            QByteArray("show" + name.left(1).toUpper() + name.mid(1)), text,
            [this, panel] {
                room_.store.edit([panel](Scene& scene) {
                    scene.view.tab = scene.view.tab == panel ? std::nullopt : std::optional(panel);
                    scene.view.enlarged.reset();
                });
            },
            Scale::Small);
        button->setCheckable(true);
        addTool(switches_[panel] = button);
        button->hide(); // until a frame offers its panel
    };
    addSwitch(PanelId::Review, tr("Review"));
    for (const OwnPanel* panel : ownPanels)
        addSwitch(panel->id, panel->button.text());
}

void RulePanel::refresh() {
    const Scene& scene = *frame().scene;
    rule_ = ruleText(frame());
    const bool student = scene.play.guesser == Guesser::Student;
    setHeading(tr("The rule"), student ? QString() : strategyTitle(scene, scene.play.strategy),
               rule_.lines[rule_.lit]);
    Choice::Items languages{{tr("Pseudocode"), QString()}};
    for (const QString& name : scene.play.game->words.ruleLanguages())
        languages.emplace_back(name, name.toLower());
    language_->present(languages, languages[ruleLanguageOf(scene).value_or(-1) + 1].second);
    language_->setVisible(languages.size() > 1 && !student);
    for (const auto& [panel, button] : switches_) {
        const auto own = std::ranges::find(scene.play.game->panels, panel, &OwnPanel::id);
        const bool offered = panel == PanelId::Review
                                 ? student || std::ranges::any_of(scene.play.moves, &Move::byHand)
                                 : own != scene.play.game->panels.end() && own->isOffered(scene);
        // A scene that names its panels leaves no place to switch.
        button->setVisible((offered || scene.view.tab == panel) && frame().shows(panel) &&
                           !scene.teaching.visibility.panels);
        button->setChecked(scene.view.tab == panel);
    }
}

std::vector<Listing::CodeLine> RulePanel::listing() const {
    std::vector<CodeLine> lines;
    for (const QString& line : rule_.support)
        lines.push_back({line});
    for (qsizetype index = 0; index < rule_.lines.size(); ++index)
        lines.push_back({rule_.lines[index], index == rule_.lit});
    return lines;
}

void RulePanel::paintBody(const Canvas& canvas, const QRectF& body) {
    const RuleText rule =
        partInView(rule_, static_cast<qsizetype>(body.height() / (1.05 * canvas.em)));
    const auto lines = static_cast<double>(rule.lines.size());
    const double pitch = std::min(body.height() / lines, 3.2 * canvas.em);
    double size = std::clamp((pitch < 2 * canvas.em ? 0.76 : 0.62) * pitch / canvas.em, 0.5, 1.7);
    for (const QString& line : rule.lines)
        size *= std::min(
            1.0,
            std::max(0.9 / size, body.width() / canvas.width(line, {size, {}, QFont::Bold, true})));
    for (qsizetype index = 0; index < rule.lines.size(); ++index) {
        const QRectF row(body.left(), body.top() + static_cast<double>(index) * pitch, body.width(),
                         pitch);
        const bool lit = index == rule.lit;
        Type type{size, lit ? canvas.colors.ink : canvas.colors.muted,
                  lit ? QFont::Bold : QFont::Normal, true};
        if (lit)
            canvas.box(
                row.adjusted(-Spacing::beside * canvas.em, 0, Spacing::beside * canvas.em, 0),
                canvas.colors.paleOrange, 0.35 * canvas.em);
        // Long numbers make a long line, which is better small than cut short.
        type.size *= std::min(1.0, 1.25 * row.width() / canvas.width(rule.lines[index], type));
        canvas.text(row, rule.lines[index], type);
    }
}

} // namespace guesswork
