#include "lessons/lessons_feature.h"

#include "lessons/lessons_extension.h"

namespace guesswork {

Feature lessonsFeature() {
    return {makeExtension<LessonsExtension>};
}

} // namespace guesswork
