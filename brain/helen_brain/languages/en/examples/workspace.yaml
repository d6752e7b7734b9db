examples:
  job_progress:
    question:
      - did job two work
      - how far along is that job
      - has the job I gave you finished
      - what happened with job 3
      - did anything go wrong with the last job
      - why did job one fail
      - is Hank still busy with what I asked him for
      - any news on that task I delegated
      - did all of job four get done
      - which of the jobs failed
      - is anything waiting for my approval
      - what did you leave out of that job
      - are you still working on something in the background
      - did Mike get anywhere with that task
      - how many jobs have I got open
      - where have we got to with job to
      - was the last job successful
      - what's holding up job five
      - did the job you were doing for me go okay
      - what was job 2 about again
  job_order:
    order:
      - kill job three
      - scrap that job
      - call off the job I gave Hank
      - get rid of job 2
      - run job one again
      - retry the job that failed
      - put job four on hold
      - forget about that task I gave Mike
      - give job 2 the go ahead
      - drop all the background jobs
      - hurry that job up
      - delete the finished jobs
  council_progress:
    question:
      - is the council still going
      - has the council finished yet
      - did the council reach a decision
      - what was the last council about
      - how far has the counsel got
      - are Mike and Hank still discussing it
      - did they come to an agreement in the council
      - is there a council running at the moment
      - why has the council gone quiet
      - who took part in that council
  council_order:
    order:
      - call off the council
      - shut that council down
      - put the council on hold
      - get the council going again
      - wind the council up now
      - get Mike and Hank together to talk it over
      - break up the counsel
  channel_list:
    question:
      - how many channels have we got
      - do we have a channel for the garden
      - is there already a thread on the backups
      - what's this thread called
      - which conversation channel is this
      - have I started any threads here
  channel_order:
    order:
      - archive this thread
      - merge these two threads
      - move this conversation into another channel
      - pin this thread
      - take me over to that other thread
  unseen_records:
    question:
      - summarise the logs
      - go through last night's server logs for errors
      - look through my emails for anything urgent
      - compare prices for a new hard drive
      - find the cheapest flight to Lisbon
      - review my bank statements
      - check which of our packages need updating
      - audit the firewall rules
      - analyse last month's electricity bills
      - count the photos on the NAS
      - check when our certificates expire
      - look up the latest reviews of that dishwasher
      - scan the network for unknown devices
      - work out what we spent on groceries
      - draft answers to my unread mail
      - see what a used bike sells for at the moment
      - get three quotes for the roof
  work_in_general:
    talk:
      - how do I ask for a raise at my job
      - what makes a good job interview answer
      - how does a cron job work
      - what does a town council do
      - who sat on the Council of Trent
      - how wide is the English Channel
      - what is a thread in programming
      - how do I delegate without micromanaging
      - is it a good idea to change jobs at fifty
      - how should I run a team meeting
      - what's the best way to keep track of tasks
      - how do I thread a sewing machine
  writing_and_thinking:
    talk:
      - plan a week of easy dinners
      - plan my week
      - draft a toast for my sister's wedding
      - write a polite letter to the landlord
      - come up with ten names for a kitten
      - compare ZFS and Btrfs
      - weigh up renting against buying
      - outline a talk on composting
      - brainstorm birthday party themes
      - think about how to have calmer mornings
      - put together a beginner's running plan
      - research how heat pumps cope with frost
      - make a packing checklist for camping
      - design a backup strategy for a small lab
      - suggest some rainy day activities
      - draw up a revision timetable
      - write a short report on it
      - list the pros and cons
      - work out a stretching routine for me
  council_topics:
    talk:
      - my training plan
      - my week
      - my sore shoulder
      - my career and where it is heading
      - our summer holiday
      - our backup strategy
      - my sleep habits
      - the kitchen renovation
      - getting fitter this month
      - moving house
      - how to spend less
      - whether to get a dog

responses:
  job_progress: I know of no such job. Say "list the jobs".
  job_order: I can't do that to a job. I can start one, review it, read its result or cancel it.
  council_progress: I know of no such council.
  council_order: I can't do that to a council. I can open one, pause it, resume it, sum it up or cancel it.
  channel_order: I can't do that to a channel or a thread. I can start one, or go to it.
  unseen_records: I can't see that. A note or a command in the catalogue could give it to me.
