#include "handouts/handouts_feature.h"

#include "base/text.h"
#include "handouts/handouts_menu.h"
#include "handouts/marks/marks_report.h"
#include "handouts/render_handout.h"

namespace guesswork {
namespace {

void addHandoutCommands(Catalogue& catalogue) {
    catalogue.addExamples("render",
                          {"render --max 15 --handout worksheet --variants 4 -o sheets.pdf",
                           "render my-lesson.guesswork -o slides.pdf",
                           "render my-lesson.guesswork --handout notes -o notes.pdf",
                           "render my-lesson.guesswork -o homework.html",
                           "render my-lesson.guesswork --scene 3 --reveal -o scene.png"});
    catalogue.commands.push_back(
        {.name = "marks",
         .summary = Text::tr("Mark the results that students hand in from a homework page."),
         .examples = {"marks my-lesson.guesswork results.txt",
                      "marks my-lesson.guesswork form.csv -o marks.xlsx"},
         .run = marksReport,
         .usage = Text::tr("guesswork marks LESSON FILE... [OPTIONS]"),
         .mostFiles = CommandRow::anyFiles,
         .takesSetup = false,
         .paints = true});
    catalogue.share("csv", "marks");
    catalogue.share("encoding", "marks");
    catalogue.share("o", "marks");
    catalogue.options.insert(
        catalogue.options.end(),
        {{"scene", "N", Text::tr("a picture of one scene of the lesson"), {"render"}},
         {"reveal", "", Text::tr("that scene at its end, with its answer"), {"render"}},
         {"handout",
          "NAME",
          Text::tr("worksheet; of a lesson also slides, notes or homework"),
          {"render"}},
         {"variants",
          "N",
          Text::tr("how many different worksheets of a game (default: 1)"),
          {"render"}},
         {"key",
          "FILE",
          Text::tr("for a worksheet's answers (default: NAME-key.pdf, unless that exists)"),
          {"render"}}});
    catalogue.renderOther = renderHandoutAsCalled;
}

} // namespace

Feature handoutsFeature() {
    return {joinHandoutsMenu, addHandoutCommands};
}

} // namespace guesswork
