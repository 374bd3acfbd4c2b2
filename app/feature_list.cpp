#include "feature_list.h"

#include "handouts/handouts_feature.h"
#include "lessons/lessons_feature.h"
#include "live/live_feature.h"
#include "picks/picks_feature.h"
#include "programs/programs_feature.h"

namespace guesswork {

Features allFeatures() {
    static const Feature features[] = {
        picksFeature(), lessonsFeature(), handoutsFeature(), programsFeature(), liveFeature(),
    };
    return features;
}

} // namespace guesswork
