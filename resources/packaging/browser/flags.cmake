# How everything is compiled for a browser, the core too.
# Qt's kits use Emscripten's own setjmp, which rules out the faster -fwasm-exceptions.
add_compile_options(-pthread -fexceptions)
add_link_options(-pthread -fexceptions)
# The download must be small. Only the core is worth more bytes for speed.
add_compile_options($<IF:$<STREQUAL:$<TARGET_PROPERTY:NAME>,guesswork_core>,-O2,-Os>)
# Beyond -O1, Binaryen reworks the whole program for minutes, so only MinSizeRel asks for that.
add_link_options($<IF:$<CONFIG:MinSizeRel>,-Os,-O1>)
add_link_options(-sASSERTIONS=0 -Wl,--strip-all -Wl,--keep-section=target_features)
# A 64-bit Count indexes what has a 32-bit size here, and every limit is far below that.
add_compile_options(-Wno-shorten-64-to-32)
# For std::jthread and std::stop_token, and for a Boost that still names std::unary_function.
add_compile_definitions(_LIBCPP_ENABLE_EXPERIMENTAL BOOST_NO_CXX98_FUNCTION_BASE)
# The usual 64 kB of stack is far too little.
add_link_options(-sSTACK_SIZE=4MB -sDEFAULT_PTHREAD_STACK_SIZE=2MB)
