# General talk, which a persona's model may answer, and words that lean on the last turn.
examples:
  knowledge:
    talk: [
      is Santa real, does the tooth fairy exist, are unicorns real, is the Easter bunny made up, were dragons ever real,
      why is the sky blue, what is the capital of Australia, who painted the Mona Lisa, how far away is the moon,
      when did the Roman empire fall, how many bones are in the human body, what's the tallest mountain in Africa,
      who was Marie Curie, is a tomato a fruit, do fish sleep, are bats blind, can penguins fly,
      where do polar bears live, what language do they speak in Brazil, how do vaccines work, what causes thunder,
      tell me about the Vikings, explain photosynthesis, what is a black hole, did the Romans have glass,
      was Cleopatra Egyptian, is Pluto a planet, which planet is the hottest, how deep is the ocean,
      what happened at Waterloo, who wrote Pride and Prejudice, what's Hamlet about, how are rainbows made,
      why do cats purr, what do hedgehogs eat, how long do elephants live, how fast does light travel,
      what year did the Titanic sink, who invented the telephone, what's the longest river in Europe,
      how many players are in a rugby team, explain the offside rule, what are the rules of chess,
      how does a bishop move, where is Madagascar, what's the population of Canada, name three rivers in Spain,
      list the planets in order, give me five facts about sharks, what's the boiling point of water,
      is the sun a star, does it ever snow in the desert, why do we have seasons, what is the climate of Iceland like,
      how do hurricanes form, why does it rain so much in Wales, how does inflation work, what is an index fund,
      what's the difference between a debit and a credit card, how does a mortgage work, what is compound interest,
      why do share prices move, what does a prime minister do, how are elections run in Germany,
      what started the first world war, who won the World Cup in 1966, what is bitcoin, how do traffic lights work,
      who composed the Four Seasons, what instruments are in a string quartet, which band recorded Abbey Road,
      who directed Jaws, what is jazz, how do aeroplanes stay up, what's the biggest dinosaur,
      tell me about the history of Rome, describe how a volcano erupts, teach me something about space,
      I'd like to know how tides work, I wonder why leaves change colour, do you know who Alan Turing was,
      what's the speed of sound, which is bigger a whale or a shark, summarise the plot of Macbeth,
      compare cats and dogs as pets, walk me through the water cycle, is it true that goldfish forget everything,
      what are the primary colours, what is the currency of Japan, how old is the universe, are spiders insects,
      how many legs has a crab got, the French Revolution in brief, evolution in a nutshell, tectonic plates please,
      would you choose gas or induction for a new kitchen, which would you pick Debian or Ubuntu,
      what is a 404 error, what is a gateway timeout, how does a phone know where it is, why is the sea salty, what's gravity, tell me about owls
    ]
  how_things_work:
    talk: [
      how does a thermostat work, what is a heat pump, are LED bulbs worth it,
      how much power does a kettle usually use, what's a good temperature for a bedroom,
      is it safe to leave a dishwasher on overnight, should I turn the heating off at night, how do smart locks work,
      why do light bulbs flicker, how do I bleed a radiator, how often should a boiler be serviced,
      what humidity is healthy indoors, how do I get red wine out of a carpet, how do I unblock a sink,
      what's the best way to clean an oven, how do I descale a kettle, how cold should a fridge be,
      how does a smoke alarm work, who invented the alarm clock, how do solar panels make electricity,
      how do I change a fuse, how do I patch a bike tyre, when should I prune roses, how often do I water a cactus,
      what is a reverse proxy, explain how DNS works, what's the difference between TCP and UDP, is RAID a backup,
      what is a container, how does ZFS protect data, what does a load average mean,
      how do I list open ports on Linux, how do I restart a systemd service, what's the command to check disk usage,
      should I use Postgres or SQLite, what port does SSH use by default,
      how much RAM does a typical home server need, what's a good backup strategy,
      why would a container keep restarting, is Proxmox better than ESXi, what does exit code 137 mean,
      how do I undo a git commit, what is Kubernetes for, how does wifi work,
      what is the difference between Zigbee and Thread, how can I make my network more secure,
      what's a safe temperature for a CPU, how long do hard drives last, how do I set up a VPN, what does a UPS do,
      explain public key encryption, what's a subnet mask, my wifi is slow what could cause that,
      what should I do when a disk is nearly full, how do I read a file in Python
    ]
  words_and_sums:
    talk: [
      what does serendipity mean, define entropy, how do you spell necessary, what's another word for happy,
      what rhymes with orange, what's the opposite of brave, how do you say thank you in Japanese,
      translate good night into French, what's the plural of cactus, is it who or whom,
      use the word reluctant in a sentence, spell rhythm, what's seven times eight, what is twelve percent of ninety,
      what's the square root of eighty one, divide a hundred by seven, add 348 and 977, is 91 a prime number,
      split eighty pounds between five, how many grams are in an ounce, convert five miles to kilometres,
      what's 200 Celsius in Fahrenheit, how many teaspoons make a tablespoon, how many seconds are in a day,
      count to ten in Spanish, turn three quarters into a decimal, six feet in metres, two cups in millilitres,
      eleven stone in kilos, add 215 and 68, add up twelve and nineteen, take forty from ninety, put thank you into Italian,
      nine squared, half of three hundred and ten
    ]
  cooking:
    talk: [
      how long do I boil an egg, how do I make pancakes, what can I use instead of buttermilk,
      what temperature do you roast a chicken at, give me a recipe for banana bread,
      what can I cook with eggs and spinach, what should we have for dinner, can you freeze cooked rice,
      how long does pasta take, what goes well with salmon, how much rice per person,
      how do I know when a cake is done, suggest a quick vegetarian meal, what's in a mojito,
      how many calories are in an apple, why did my bread not rise, is it safe to reheat chicken twice,
      what's the trick to crispy potatoes, how long should tea steep
    ]
  advice:
    talk: [
      how can I sleep better, should I learn guitar or piano, what should I get my sister for her birthday,
      how do I ask for a raise, any tips for a job interview, I can't focus on anything what should I do,
      how do I stop biting my nails, help me plan a morning routine, how do I get my toddler to eat vegetables,
      my knee hurts when I run what should I do, how many sets should I do, should I train with a cold,
      what's a good warm up for squats, how much protein do I need, give me a twenty minute workout,
      is it bad to skip breakfast, how do I get stronger, should I rest today if I'm sore, how do I start running,
      what helps with a headache, what are the symptoms of flu, is ibuprofen safe with alcohol,
      how do I save more money, should I rent or buy, my friend is ignoring me what do I say,
      how do I apologise to my wife, how can I be more patient with my kids, I keep putting things off,
      help me think through a decision, how do I build a habit of reading, what's a good book for a ten year old,
      recommend a film for a rainy day, what can the kids do indoors, suggest a name for a puppy,
      where's a good place for a holiday in spring, what should I pack for camping,
      my dog keeps barking how do I stop it, my plant's leaves are going yellow why,
      I want to get up earlier how do I start, what would you do in my place, give me some ideas for a party,
      how should I structure my week, I need advice about my boss, what do you think I should do,
      can you help me with my homework, help me understand fractions, how do I calm down before an exam,
      talk me through a breathing exercise, motivate me, what if I skip a workout, what if I fall behind,
      what happens if I break the streak, what if I can't stick to it, suppose I oversleep what then
    ]
  writing:
    talk: [
      tell me a joke, tell me a story about a dragon, write a poem about autumn, make up a song about my cat,
      give me a riddle, say something funny, tell me a fun fact, make me laugh, write a limerick about a lighthouse,
      draft an email asking my landlord to fix the tap, help me write a birthday message for my dad,
      write a bash script that renames files, show me an example of a for loop,
      rewrite this more politely I want my money back, come up with a slogan for a bakery, give me a long answer,
      tell me a bedtime story, pretend you're a pirate, quiz me on capitals, let's play twenty questions,
      write a haiku, make a table of the planets, give me a tongue twister, brainstorm names for my server,
      outline an essay on climate change, make a packing list for a beach trip, plan a three day trip to Rome,
      say hello to my grandma, ask me a question, tell me something interesting, knock knock, invent a superhero,
      write a docker compose file for nginx, describe a sunset, give me a compliment, tell me a long story,
      give me a rhyme, give me a couplet, give me a proverb, give me a quotation, recite a sonnet,
      I need a few lines for a wedding card, I could do with a speech for a leaving do, give me a verse about the sea,
      turn this into plain English, talk like a robot, answer like a Shakespearean actor, give us a ditty
    ]
  small_talk:
    talk: [
      hello, hi there, good morning, good evening, how are you, how's it going, thank you, thanks a lot, that's great,
      goodbye, see you later, good night, nice to meet you, you're funny, well done, who are you, what's your name,
      are you a robot, do you have feelings, what's your favourite colour, do you like music,
      what do you think about cats, can you dream, what is the meaning of life, I love you, I'm bored, I'm tired,
      I had a terrible day, I feel sad today, I'm so excited about the holidays, I'm worried about my exam,
      I feel lonely, I got the job, I'm scared of spiders, I miss my mum, work was stressful,
      I just finished a long run, I had an argument with my brother, my name is Alex, my favourite food is pizza,
      I live in a small town, I've been thinking about my life lately, I don't know what I want any more,
      sorry about that, I can't sleep, cheers, ta, nice one, much appreciated, brilliant thanks, lovely, bye for now,
      speak soon, catch you later, night night, morning, hiya, howdy, wow, that's interesting, ha ha, good job,
      fair enough, I love tinkering with computers
    ]
  opinion:
    follow_up: [
      is that a lot, is that normal, is that good, is that bad, should I be worried, what does that mean,
      is that enough, is that too high, is that safe, is that cold, what should I do about it,
      what do you make of that, is that healthy, how do I fix that, should I worry about that, what would you suggest,
      is that much, what's that in Fahrenheit, how can I improve it
    ]
  more:
    follow_up: [
      why, why not, how come, why is that, how so, really, are you sure, how do you know, tell me more, explain that,
      say more, such as, like what, for example, give me an example, what else, anything else, and then,
      what happened next, which one, who, where, when, how many, how long, how much, since when, what for,
      what do you mean, I don't understand, can you simplify that, in more detail, shorter, make it shorter,
      make it rhyme, make it funnier, another one, one more, try again, and in French, what about Spain,
      how about tomorrow, and the other one, what about the second, and Thursday, and the bedroom,
      what about the rest, how old was he, where was she born, what do they eat, how big is it, who built it,
      when was that, is it dangerous, how does that work, summarise that, that's wrong, that's not what I asked,
      the first one, where is that, why's that then, but why, why though, why do you say that, what's the reason,
      how does that happen, is that true, is that right, seriously, meaning what, can you explain,
      go into more detail, keep going, carry on, what about it, who else, where else, how often, how far, how big,
      what kind, which ones, what year, in what way, compared to what, and after that, and before that,
      what's the next step, what came after, where did you get that, says who, say it more simply,
      explain it like I'm five, put it another way, make it longer, make it more formal, now in German,
      a different one, something else, another, give me more, two more please, the second one,
      expand on the last point, when did he die, what else did she write, who was his wife, where do they live,
      how tall is it, what's it made of, does that always work, are there any others, what are the downsides,
      is there an easier way, what if that fails
    ]
