#include "programs/programs_feature.h"

#include "programs/check/check_command.h"
#include "programs/page/programs_extension.h"
#include "programs/runs/program_run_json.h"

namespace guesswork {

Feature programsFeature() {
    return {makeExtension<ProgramsExtension>, addProgramCommands, programRunFromJson};
}

} // namespace guesswork
