// The five-letter words of SCOWL 2020.12.07 at its sizes 10, 20 and 35, in American spelling,
// without forms in -s and -ed and without those that do not suit a school. Copyright 2000-2018 by
// Kevin Atkinson; the notices are in resources/packaging/copyright. Lessons and seeded results
// depend on every word, so the list never changes.
#include "games/word/word_lists.h"

namespace guesswork {

std::string_view commonWordsText() {
    return R"(
aback abate abbey abbot abhor abide abode about above abyss acorn acrid actor acute adage adapt
adept admit adobe adopt adore adorn adult affix afoot after again agent agile aging aglow agony
agree ahead aisle alarm album alert algae alias alibi alien align alike alive allay alley allot
allow alloy aloft alone along aloof aloud alpha altar alter amass amaze amber amble amend amiss
among ample amply amuse angel anger angle angry angst ankle annex annoy annul antic anvil aorta
apart apple apply apron aptly arbor ardor arena argue arise armor aroma arose array arrow ashen
aside askew aspen asset atlas atone attic audio audit aural avail avert avoid await awake award
aware awful awoke axiom azure bacon badge badly bagel baggy baker balmy banal bandy banjo barge
baron basic basil basin basis baste batch bathe baton bayou beach beady beard beast beech beefy
befit began begin begun beige being belch belie belly below bench beret berry berth beset bingo
biped birch birth bison black blade blame bland blank blare blast blaze bleak bleat bleed blend
bless blimp blind blink bliss blitz block blond blood bloom blown bluff blunt blurb blurt blush
board boast bogus bonus boost booth borne bossy botch bough bound boxer brace braid brain brake
brand brash brass brave bravo brawl brawn bread break breed bribe brick bride brief brine bring
brink briny brisk broad broil broke brood brook broom broth brown brunt brush brute buddy budge
buggy bugle build built bulge bulky bully bumpy bunch bunny burly burnt burro burst bushy buyer
byway cabin cable cacao cache cacti cadet cagey calve camel cameo canal candy canny canoe canon
caper carat cargo carol carry carve caste catch cater caulk cause cease cedar cello chafe chaff
chain chair chalk champ chant chaos charm chart chase chasm cheap cheat check cheek cheep cheer
chess chest chewy chick chide chief child chili chill chime chimp china chirp choir choke chord
chore chose chuck chunk churn chute cider cinch circa civic civil clack claim clamp clang clank
clash clasp class clean clear cleat cleft clerk click cliff climb clime cling clink cloak clock
clone close cloth cloud clout clove clown cluck clump clung coach coast cobra cocoa colon color
comet comic comma coral corny corps couch cough could count court cover covet cower coyer crack
craft cramp crane crank crash crass crate crave crawl craze crazy creak cream creed creek creep
crepe crept crest cried crime crisp croak crock crony crook croon cross crowd crown crude cruel
crumb crush crust crypt cubic curio curly curry curse curve cycle cynic daddy daily dairy daisy
dally dance dandy datum daunt dealt death debit debug debut decay decoy decry defer deify deign
deity delay delta delve denim dense depot depth deter diary digit dimly diner dingy dirge dirty
disco ditch ditto ditty diver dizzy dodge dogma doily doing dolly donor doubt dough douse dowdy
downy dozen draft drain drama drank drape drawl drawn dread dream dregs dress dried drier drift
drill drink drive droll drone drool droop dross drove drown dryer dryly dummy dumpy dusky dusty
duvet dwarf dwell dwelt dying eager eagle early earth easel eaten eater ebony edict eerie eight
eject elbow elder elect elegy elite elope elude elves email embed ember empty enact endow enemy
enjoy ensue enter entry envoy epoch equal equip erase erode error erupt essay ether ethic ethos
evade event every evict evoke exact exalt excel exert exile exist expel extol extra exude exult
fable facet faint fairy faith false fancy farce fatal fault fauna favor feast feign feint felon
fence ferry fetch feted fetid fever fewer fiber field fiend fiery fifth fifty fight filch filet
filly filmy filth final finch finer first fishy fizzy flail flair flake flaky flame flank flare
flash flask fleck fleet flesh flick flier fling flint flirt float flock flood floor flora floss
flour flout flown fluff fluid fluke flung flunk flush flute foamy focal focus foggy foist folly
foray force forge forgo forte forth forty forum found fount foyer frail frame franc frank fraud
fresh friar fried frill frisk frock frond front frost froth frown froze fruit fudge fully fungi
funny furor furry fussy fuzzy gable gaily gamer gamma gamut gaudy gauge gaunt gauze gavel gawky
geese genie genre genus ghost ghoul giant giddy girth given glade gland glare glass glaze gleam
glean glide glint gloat globe gloom glory gloss glove gnarl gnash gnome godly going goner goody
gooey goofy goose gorge gouge gourd grace grade graft grain grand grant grape graph grasp grass
grate grave gravy graze great greed green greet grief grill grime grimy grind gripe groan groom
gross group grove growl grown gruel gruff grunt guard guess guest guide guild guile guilt guise
gulch gully gummy guppy gusty habit hairy halon halve handy happy hardy harsh haste hasty hatch
haunt haven havoc hazel heady heard heart heath heave heavy hedge hefty hello hence heron hiker
hilly hinge hippy hitch hoard hobby hoist holly homey honey honor horde horse hotel hotly hound
house hovel hover huffy human humid humor hunch hurry husky hutch hyena icing ideal idiom igloo
image impel imply inane incur index inept inert infer infix inlay inlet inner input irate irony
issue itchy ivory jaunt jeans jelly jerky jetty jewel jiffy joint joker jolly judge juice juicy
jumbo jumpy juror karat kayak khaki kiosk kitty knack knead kneel knelt knife knock knoll known
koala kudos label labor laden ladle lance lanky lapel lapse large larva laser latch later latex
lathe laugh layer leach leafy leaky leapt learn lease leash least leave ledge leech leery legal
lemon leper letup levee level lever libel light liken lilac limbo limit linen liner lingo liter
lithe liven liver livid llama loath lobby local lodge lofty logic loose lorry lotus louse lousy
lower lowly loyal lucid lucky lumpy lunar lunch lunge lurch lurid lying lymph lyric macho madam
madly magic maize major maker mange mango mangy mania manic manly manor maple march marry marsh
mason match matte mauve maxim maybe mayor mealy meant medal media melon mercy merge merit merry
messy metal meter metro midst might milky mimic mince miner minor minus mirth miser misty mixer
modal model moist molar moldy money month moody moose moral mossy motel motif motor motto mound
mount mourn mouse mousy mouth mover movie mower muddy mulch mummy mumps munch mural murky mushy
music musty naive nasal nasty natty naval navel needy neigh nerve never newer newly newsy nicer
niche niece nifty night ninth nippy noble nobly noise noisy nomad north notch novel nudge nurse
nutty nylon oases oasis occur ocean octal oddly offer often olden older olive omega onion onset
opera optic orbit order organ other otter ought ounce outdo outer overt owing owner oxide ozone
paddy pager paint panda panel panic pansy papal paper parch parka parse party pasta paste pasty
patch patio patty pause payer peace peach pearl pecan pedal peeve penal pence penny peony perch
peril perky pesky petal petty phase phone phony photo piano picky piece piety pilot pinch pious
pique pitch pithy pivot pixie pizza place plaid plain plane plank plant plate plaza plead pleat
plied pluck plumb plume plump plush poach point poise poker pokey polar polio polka polyp poppy
porch pouch pound power prank prawn preen press price pride pried prime primp print prior prism
prize probe prone prong proof prose proud prove prowl proxy prune psalm puffy pulse punch pupil
puppy puree purer purge purse pushy putty quack quail quake qualm quark quart quash queen quell
query quest queue quick quiet quill quilt quirk quite quota quote rabbi rabid racer radar radii
radio rainy raise rally ranch range rapid rarer ratio ratty ravel raven rayon razor reach react
ready realm rebel rebut recap recur redid refer regal reign relax relay relic remit renew repay
repel reply reset resin retch retry reuse revel revue rhino rhyme rider ridge rifle right rigid
rigor rinse ripen risen riser risky rival river rivet roach roast robin robot rocky rodeo rogue
roomy roost rotor rouge rough round rouse route rowdy royal ruddy rugby ruler rummy rumor runny
rural rusty saber sadly safer saint salad salon salty salve sandy sassy satin sauce saucy sauna
saver savor savvy scald scale scalp scaly scant scare scarf scary scene scent scoff scold scoop
scoot scope score scorn scour scout scowl scram scrap scrub scuff sedan seedy seize sense serum
serve seven sever sewer shack shade shady shaft shake shaky shall shame shape share shark sharp
shave shawl sheaf shear sheen sheep sheer sheet shelf shell shied shift shine shiny shire shirk
shirt shoal shock shone shook shoot shore short shout shove shown showy shred shrew shrub shrug
shuck shunt sidle siege sieve sight sigma silly since sinew singe sinus siren sixth sixty skate
skein skill skimp skirt skulk skull skunk slack slake slang slant slash slate sleek sleep sleet
slept slice slick slide slime slimy sling slink slope slosh sloth slump slung slunk slush slyly
smack small smart smash smear smell smelt smile smirk smite smock smoke smoky smote snack snail
snake snare snarl sneak sneer snide sniff snipe snoop snore snort snout snowy snuff soapy sober
soggy solar solid solve sonic sooty sorry sound south space spade spare spark spasm spate spawn
speak spear speck speed spell spend spent spice spicy spied spike spill spine spire spite splat
split spoil spoke spoof spook spool spoon spore sport spout spray spree sprig spurn spurt squad
squat squid stack staff stage staid stain stair stake stale stalk stall stamp stand stank stare
stark start state stave steak steal steam steel steep steer stern stick stiff still sting stink
stint stock stoke stole stomp stone stony stood stool stoop store stork storm story stout stove
strap straw stray strew strum strut stuck study stuff stump stung stunk stunt style suave suede
sugar suing suite sulky sunny sunup super surge surly swamp swarm swear sweat sweep sweet swell
swept swift swill swine swing swipe swirl swish swoon swoop sword swore sworn swung syrup tabby
table taboo tacit tacky taint taken taker tally talon tango taper tardy tarry taste tasty taunt
tawny teach tease teeth tempo tempt tenet tenor tense tenth tepee tepid terse thank theft their
theme there these theta thick thief thigh thing think third thorn those three threw throb throw
thumb thump thyme tiara tidal tiger tight tilde timer timid tinge tinny title toast today token
tonal tonic tonne tooth topaz topic torch torso total totem touch tough towel tower toxic toxin
trace track tract trade trail train trait trash trawl tread treat trend trial tribe trick tried
trill tripe trite troll troop trout truce truck truly trump trunk trust truth tulip tummy tumor
tuner tunic tutor twang tweak tweed tweet twice twine twirl twist tying udder ulcer ultra uncle
uncut under undue unfit unify union unite unity unset untie until upend upper upset urban usage
usher using usual usurp utter vague valet valid valor value valve vapor vault venom venue verge
verse verve vicar video vigil vigor villa vinyl viola viper viral virus visit visor vista vital
vivid vocal vogue voice voter vouch vowel vying wafer wager wagon waist waive waken waltz waste
watch water waver weary weave wedge weedy weigh weird whack whale wharf wheat wheel where which
whiff while whine whirl whisk white whole whoop whose widen wider widow width wield wince winch
windy wiper wiser wispy witch witty woken woman women woody wordy world worry worse worst worth
would wound woven wrath wreak wreck wrest wring wrist write wrong wrote wrung yacht yearn yeast
yield yodel yokel young youth zebra
)";
}

} // namespace guesswork
