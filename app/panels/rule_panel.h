#pragma once

#include "model/rule_text.h"
#include "panels/listing.h"
#include "panels/panel.h"

namespace guesswork {

class Button;
class Choice;

/// The strategy in pseudocode, and the switches for the panels that look deeper into it.
class RulePanel : public Panel, public Listing {
    Q_OBJECT

public:
    RulePanel(Classroom& room, const Look& look, const std::vector<const OwnPanel*>& ownPanels);

    std::vector<CodeLine> listing() const override;

protected:
    void refresh() override;
    void paintBody(const Canvas& canvas, const QRectF& body) override;

private:
    RuleText rule_;
    Choice* language_;
    std::map<PanelId, Button*> switches_;
};

} // namespace guesswork
